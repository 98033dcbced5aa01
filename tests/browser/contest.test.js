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
