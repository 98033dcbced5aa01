import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, isSaved, playTo, reload, said, type, visitor } from "./chromium.js";
import { position, until } from "./site.js";

test("a challenge survives a reload, and its link gives a friend the same tiles", async t => {
  const { site, context, open } = await visitor(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await open("?size=5&moves=8");
  const opening = await position(page);
  await playTo(page, 4);
  await type(page, "u");
  const halfway = await position(page);
  await until(() => isSaved(page, halfway));
  await reload(page);
  assert.match(await page.locator("#summary").textContent(), /move 4,.* 4 moves left/);
  await playTo(page, 8);
  await said(page, "in 8 moves");

  await activate(page, "Share");
  const message = await until(() => page.evaluate(() => navigator.clipboard.readText()));
  const query = message.split(site.url)[1];
  const friend = await visitor(t);
  const damaged = await friend.open(query.replace("-8-", "-9-"));
  await said(damaged, "The link was ignored");
  assert.equal(await position(await friend.open(query)), opening);
});

// `tests/cli.rs` expects the same values of a 64-bit program.
test("a daily's board and medals are those of every other platform", async t => {
  const { context, open } = await visitor(t);
  await context.clock.setFixedTime(20_800.5 * 86_400_000);
  const page = await open("?daily=1");
  assert.equal(await position(page), "4x4:104102211367cba9");
  for (const medal of ["Bronze: Survive 84 moves", "Gold: Within 155 moves", "Diamond: Within 141 moves"]) {
    await page.getByText(medal).waitFor();
  }
});
