import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser, known, position, serve, started, summary, until } from "./site.js";

test("Firefox plays, reloads and runs the AI", async t => {
  const site = await serve();
  t.after(site.close);
  // Headless Firefox has no WebGL, so this needs a display.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
    headless: false,
    timeout: 120_000,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site.url}?seed=${known.seed}`);
  await started(page);
  await page.keyboard.type(known.keys);
  await until(() => position(page), known.position);

  await page.reload();
  await started(page);
  assert.equal(await position(page), known.position);
  const { moves } = await summary(page);
  await page.keyboard.type("p");
  await until(() => summary(page), it => it.moves > moves + 5);
});
