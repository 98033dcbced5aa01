// node benchmark.js [start|frames|ai]... [--page FOLDER]... [--ready SELECTOR]...
//
// Times the built page in Chromium, beside any other pages that are named. `--ready` is what each of
// those shows once it takes moves. `docs/performance.md` has the figures.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findBrowser, started, summary, until } from "./site.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const SIZES = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 657 } },
};
const list = { type: "string", multiple: true, default: [] };
const { values, positionals } = parseArgs({ options: { page: list, ready: list }, allowPositionals: true });
const median = numbers => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** A static host that compresses, as real ones do. */
async function host(folder) {
  const packed = new Map();
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(file)));
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "content-encoding": "gzip" });
    response.end(packed.get(file));
  }).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

async function visit(options, script, ...details) {
  const context = await browser.newContext(options);
  await context.addInitScript(script, ...details);
  const page = await context.newPage();
  return { context, page, devtools: await context.newCDPSession(page) };
}

async function start({ url, ready }) {
  const [first, whole, second] = [[], [], []];
  for (let round = 0; round < 5; round++) {
    const { context, page, devtools } = await visit(SIZES.phone, ready => {
      new MutationObserver(() => {
        if (document.querySelector(ready)) window.readyAt ??= performance.now();
        if (document.querySelector("#widgets button")) window.wholeAt ??= performance.now();
      }).observe(document, { childList: true, subtree: true });
    }, ready);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
    await page.goto(url, { waitUntil: "commit" });
    first.push(await until(() => page.evaluate(() => window.readyAt)));
    if (await page.locator("#widgets").count()) {
      whole.push(await until(() => page.evaluate(() => window.wholeAt)));
      await until(() => page.evaluate(() => !!navigator.serviceWorker.controller));
      await page.reload({ waitUntil: "commit" });
      second.push(await until(() => page.evaluate(() => window.readyAt)));
    }
    await context.close();
  }
  const [move, all, again] = [first, whole, second].map(times => median(times)?.toFixed());
  console.log(`  first move ${move} ms, whole game ${all} ms, first move of a second visit ${again} ms`);
}

/** Counts frames, and times each key until the end of the next. Nothing is drawn, which here would take both cores. */
function watchFrames() {
  Object.assign(window, { frameCount: 0, waits: [] });
  WebGL2RenderingContext.prototype.drawElements = () => {};
  let keyAt;
  addEventListener("keydown", event => (keyAt = event.timeStamp), { capture: true });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = callback => request(time => {
    callback(time);
    if (keyAt) window.waits.push(performance.now() - keyAt);
    keyAt = undefined;
  });
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.frameCount++;
    clear.call(this, mask);
  };
}

async function frames({ url }) {
  for (const [name, options] of Object.entries(SIZES)) {
    const { context, page, devtools } = await visit(options, watchFrames);
    await page.goto(`${url}?seed=1`);
    await started(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const play = async moves => {
      for (let move = 0; move < moves; move++) await page.keyboard.press("asdw"[move % 4]).then(() => page.waitForTimeout(200));
      const { metrics } = await devtools.send("Performance.getMetrics");
      return [1000 * metrics.find(it => it.name === "ScriptDuration").value, await page.evaluate(() => window.frameCount)];
    };
    const [before, after] = [await play(20), await play(50)];
    const [script, count] = [0, 1].map(index => after[index] - before[index]);
    const wait = median(await page.evaluate(() => window.waits.slice(20)));
    console.log(`  ${name}: ${(script / count).toFixed(2)} ms of script a frame over ${count} frames, ${wait.toFixed(1)} ms from key to frame`);
    await context.close();
  }
}

/** Once `isTiming` is set, the next job stops all frames, and is timed up to the worker's last report. */
function watchWorker() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (bytes) {
    if (window.isTiming && bytes.length > 1) {
      const begun = performance.now();
      window.requestAnimationFrame = () => 0;
      this.addEventListener("message", () => Object.assign(window, { took: performance.now() - begun, heardAt: performance.now() }));
    }
    postMessage.call(this, bytes);
  };
}

/** One job at the fastest pace is the first 4,000 moves of seed 1. */
async function ai({ url }) {
  for (const [depth, keys] of [["3", ["Home", "ArrowRight", "ArrowRight"]], ["4", ["Home", "ArrowRight", "ArrowRight", "ArrowRight"]], ["Auto", ["End"]]]) {
    const { context, page } = await visit({ viewport: { width: 320, height: 480 } }, watchWorker);
    await page.goto(`${url}?ai=1`);
    await until(() => page.locator("#summary").textContent(), text => text.includes("Neural"));
    await page.keyboard.press("p");
    await page.getByRole("button", { name: "AI", exact: true }).press("Enter");
    await page.getByRole("radio", { name: "Fastest" }).press("Enter");
    for (const key of keys) await page.getByRole("slider", { name: "Search depth" }).press(key, { delay: 100 });
    await page.keyboard.press("Escape", { delay: 300 });
    await page.evaluate(text => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.querySelector("canvas").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, `${url}?seed=1`);
    await until(() => summary(page), it => it.moves === 0);
    await page.evaluate(() => (window.isTiming = true));
    await page.keyboard.press("p");
    const took = await page.evaluate(async () => {
      while (!(performance.now() - window.heardAt > 1000)) await new Promise(resolve => setTimeout(resolve, 500));
      return window.took;
    });
    console.log(`  depth ${depth}: ${(took / 4000).toFixed(3)} ms a move`);
    await context.close();
  }
}

const browser = await chromium.launch({
  executablePath: findBrowser("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
for (const [index, folder] of [fileURLToPath(new URL("../../dist", import.meta.url)), ...values.page].entries()) {
  console.log(folder);
  const site = { url: await host(folder), ready: values.ready[index - 1] ?? "[role=gridcell]" };
  for (const name of positionals.length ? positionals : ["start", "frames", "ai"]) await { start, frames, ai }[name](site);
}
await browser.close();
