// What every browser test needs: a static host for dist/, and the game as a screen reader has it.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".png": "image/png" };
const read = path => readFileSync(new URL(`../../${path}`, import.meta.url));

/** Serves dist/ under `base`. A test may set `edit` to change a file, or to lose it by returning null. */
export async function serve(base = "/") {
  const site = { edit: (path, body) => body, rename: path => path, requests: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(base.length) || "index.html";
    site.requests.push(pathname);
    let body = null;
    try {
      if (pathname.startsWith(base)) body = site.edit(path, read(`dist/${site.rename(path)}`));
    } catch {}
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

/** The browser named by an environment variable, or else the first of `names` on the PATH. */
export function findBrowser(variable, ...names) {
  const search = names.map(name => `command -v ${name}`).join(" || ");
  return process.env[variable] ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

/** The game that the native tests play too. */
export const known = (([seed, keys, position]) => ({ seed, keys, position }))(
  read("tests/fixtures/known-game.txt").toString().split("\n"),
);

export function position(page) {
  return page.evaluate(() => {
    const rows = [...document.querySelectorAll("[role=grid] [role=row]")];
    const cells = [...document.querySelectorAll("[role=grid] [role=gridcell]")].map(cell => cell.textContent);
    const digits = cells.map(cell => (cell === "empty" ? 0 : Math.log2(cell)).toString(36));
    return `${rows.length}x${cells.length / rows.length}:${digits.join("")}`;
  });
}

export async function summary(page) {
  const text = await page.evaluate(() => document.getElementById("summary").textContent);
  const [score, moves, tile, best] = text.replace(/(\d),(\d)/g, "$1$2").match(/\d+/g).map(Number);
  return { score, moves, tile, best };
}

export const announcement = page => page.evaluate(() => document.querySelector("[role=status]").textContent);

/** Waits until `look` gives something that passes `check`. The limit only ends a test that hangs. */
export async function until(look, check = Boolean) {
  for (const end = Date.now() + 60_000; ; await new Promise(resolve => setTimeout(resolve, 50))) {
    const value = await look();
    if (typeof check === "function" ? check(value) : value === check) return value;
    if (Date.now() > end) throw new Error(`waited in vain for ${check}; last saw ${JSON.stringify(value)}`);
  }
}

export const started = page =>
  until(() => page.evaluate(() => !document.getElementById("loading") && !!document.querySelector("[role=gridcell]")));

/** Waits for the frames that show all input so far. */
export const frames = page =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
