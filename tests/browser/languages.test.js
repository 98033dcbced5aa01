import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, reload, said, type, visitor } from "./chromium.js";
import { until } from "./site.js";

const language = page => page.evaluate(() => document.documentElement.lang);
const downloads = site => site.requests.flatMap(path => path.match(/^\/languages\/(.*)-\d+\./)?.[1] ?? []).sort();

test("the browser's locale picks the language, and only its messages are fetched", async t => {
  for (const [locale, tag, files, newGame] of [["de-AT", "de", ["de"], "Neues Spiel"], ["fi", "en", [], "New game"]]) {
    const { site, open } = await visitor(t, { locale });
    const page = await open();
    assert.equal(await language(page), tag);
    assert.equal(await page.getByRole("button", { name: newGame }).count(), 1);
    assert.deepEqual(downloads(site), files);
  }
});

test("a language from Settings comes with its glyphs, and stays for offline", async t => {
  const { site, open } = await visitor(t);
  const page = await open();
  await until(() => page.evaluate(() => !!navigator.serviceWorker.controller));
  await activate(page, "Menu", "Settings", "Language", "日本語");
  await until(() => language(page), "ja");
  assert.deepEqual(downloads(site), ["ja", "ja-Bold", "ja-Regular"]);

  site.close();
  await reload(page);
  assert.match(await page.locator("#summary").textContent(), /スコア/);
});

test("a language that can't be downloaded says so, and can be tried again", async t => {
  const { site, open } = await visitor(t);
  site.edit = (path, body) => (path.endsWith(".ftl") ? null : body);
  const page = await open("?lang=fr");
  await said(page, "That language couldn't be downloaded");
  assert.equal(await language(page), "en");
  site.edit = (path, body) => body;
  await activate(page, "Menu", "Settings", "Language", "Français");
  await until(() => language(page), "fr");
});

test("an Arabic name fetches the font that joins its letters", async t => {
  const { site, open } = await visitor(t);
  const page = await open();
  await activate(page, "Menu", "Players", "Add your name");
  await page.getByRole("textbox").fill("ليلى حسن");
  await type(page, ["Enter"]);
  await until(() => downloads(site).join(), "right-to-left");
});
