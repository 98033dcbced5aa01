import assert from "node:assert/strict";
import { test } from "node:test";
import { reload, type, visitor } from "./chromium.js";
import { position, summary, until } from "./site.js";

const controlled = page => until(() => page.evaluate(() => !!navigator.serviceWorker.controller));

test("under a path it asks for nothing outside it, installs, and starts offline", async t => {
  const { site, context, open } = await visitor(t, { base: "/2048/" });
  const requests = [];
  context.on("request", request => requests.push(request.url()));
  const page = await open();
  await type(page, "asdw");
  await controlled(page);
  assert.deepEqual(requests.filter(url => !url.startsWith(site.url)), []);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);

  const before = await position(page);
  site.close();
  await reload(page);
  assert.equal(await position(page), before);
  const offline = await open("?size=5&ai=1");
  await until(() => summary(offline), it => it.moves > 3);
});

test("the cached release starts at once, and a new one follows at the next visit, with the game", async t => {
  const { site, open } = await visitor(t);
  const page = await open();
  await type(page, "asdw");
  await controlled(page);
  const before = await position(page);

  site.rename = path => path.replace("next-", "code-");
  site.edit = (path, body) => {
    if (path.startsWith("code-")) return null;
    if (!["index.html", "service-worker.js"].includes(path)) return body;
    return body.toString().replaceAll("code-", "next-").replace(/RELEASE = "\d+"/, 'RELEASE = "next"');
  };
  const isNext = () => page.evaluate(() => document.querySelector("canvas").dataset.worker.startsWith("next-"));
  await reload(page);
  assert.ok(!(await isNext()));
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await until(() => page.evaluate(async () => (await caches.keys()).join()), it => it.endsWith(" next"));
  await until(() => page.evaluate(async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return !installing && !waiting;
  }));
  site.close();
  await reload(page);
  assert.ok(await isNext());
  assert.equal(await position(page), before);
});

test("a dark page is dark before its code arrives", async t => {
  const { site, open } = await visitor(t, { serviceWorkers: "block" });
  const page = await open();
  await type(page, "t");
  site.edit = (path, body) => (path.endsWith(".wasm") ? null : body);
  await page.reload();
  await page.getByRole("alert").getByText("couldn't be loaded").waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 23, 30)");
});

for (const [lacking, remove] of Object.entries({
  WebGL: () => (HTMLCanvasElement.prototype.getContext = () => null),
  WebAssembly: () => delete window.WebAssembly,
})) {
  test(`without ${lacking} the page says so`, async t => {
    const { site, context } = await visitor(t);
    await context.addInitScript(remove);
    const page = await context.newPage();
    await page.goto(site.url);
    assert.match(await page.getByRole("alert").textContent(), new RegExp(`needs ${lacking}`));
  });
}
