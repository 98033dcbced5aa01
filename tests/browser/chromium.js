// One Chromium for a file of tests, and a fresh profile and site for each test.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { announcement, findBrowser, frames, serve, started, summary, until } from "./site.js";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: findBrowser("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
});
after(() => browser.close());

/** With a `server`, the page comes from that instead of from a static host. */
export async function visitor(t, { base, server, ...options } = {}) {
  const site = server ?? (await serve(base));
  const context = await browser.newContext({ viewport: { width: 1000, height: 600 }, ...options });
  const errors = [];
  context.on("weberror", error => errors.push(error.error().message));
  context.on("console", it => it.text().includes("Content Security Policy") && errors.push(it.text()));
  t.after(async () => {
    await context.close();
    site.close?.();
    assert.deepEqual(errors, []);
  });
  const open = async (query = "") => {
    const page = await context.newPage();
    await page.goto(site.url + query);
    await started(page);
    return page;
  };
  return { site, context, open };
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

export async function type(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
  await frames(page);
}

/** Presses controls one after another, as a screen reader would. A name may go on after a colon. */
export async function activate(page, ...names) {
  for (const name of names) {
    const options = { name: new RegExp(`^${name.replace(/[.*?()]/g, "\\$&")}(:|$)`) };
    const control = ["button", "radio", "switch"].map(role => page.getByRole(role, options)).reduce((a, b) => a.or(b));
    await control.and(page.locator(":not([aria-disabled])")).first().press("Enter");
    await frames(page);
  }
}

export const said = (page, text) => until(() => announcement(page), it => it.includes(text));

export async function playTo(page, moves) {
  for (let turn = 0; (await summary(page)).moves < moves; turn++) await type(page, "asdw"[turn % 4]);
}

/** The text of every record in IndexedDB, by name. */
export function records(page) {
  return page.evaluate(async () => {
    const done = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
    // Opening it before the game has would make it without its store.
    if (!(await indexedDB.databases()).length) return {};
    const store = (await done(indexedDB.open("twenty48"))).transaction("saves").objectStore("saves");
    const [names, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
  });
}

export const isSaved = async (page, text) => Object.values(await records(page)).some(it => it.includes(text));
