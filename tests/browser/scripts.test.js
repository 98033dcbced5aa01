// The page leaves out some of its text libraries' code: see `assets/web/unused-code.txt`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, type, visitor } from "./chromium.js";
import { frames, summary, until } from "./site.js";

const NAMES = ["مُحَمَّد שָׁלוֹם", "क्षत्रिय ที่นี่ ខ្ញុំ", "한국어 မြန်မာ བོད", "Z̤̈a̐l̷g̃o q̣̇ ǅ ½ ﬁ", "👩‍👩‍👧 ❤️ 🇯🇵 𝔘", "Ελλάς Ёж 日本語 ㇰ゙"];

test("names in any script are drawn, and the game goes on", async t => {
  const { site, open } = await visitor(t);
  const page = await open();
  for (const name of NAMES) {
    await activate(page, "Menu", "Players", "Add a player");
    await page.getByRole("textbox").fill(name);
    await activate(page, "Add and switch");
    await until(() => page.locator("body").ariaSnapshot(), it => it.includes(name.split(" ")[0]));
    while (await page.getByRole("dialog").count()) await type(page, ["Escape"]);
  }
  await activate(page, "Menu", "Players");
  await frames(page);
  assert.ok(site.requests.some(path => path.includes("right-to-left")));
  while (await page.getByRole("dialog").count()) await type(page, ["Escape"]);
  await type(page, "asdw");
  assert.ok((await summary(page)).moves > 0);
});
