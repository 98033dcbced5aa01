// What keeps a watcher's screen on, a result as a picture, and a held gamepad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, type, visitor } from "./chromium.js";
import { summary, until } from "./site.js";

test("the screen stays on while the AI plays, and not while it is paused or stopped", async t => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const page = await open("?size=5");
  for (const [key, locks] of [["p", 1], [" ", 0], [" ", 1], ["p", 0]]) {
    await type(page, key);
    await until(() => page.evaluate(() => window.locks), locks);
  }
});

test("where the system takes files, a result is shared as a picture with its link", async t => {
  const { site, context, open } = await visitor(t);
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      window.shared = { text, type: file.type, width: (await createImageBitmap(file)).width };
    };
  });
  const page = await open("?position=4x4:aa00000000000000&seed=1");
  await type(page, "a");
  await activate(page, "Share");
  const { text, ...picture } = await until(() => page.evaluate(() => window.shared));
  assert.deepEqual(picture, { type: "image/png", width: 1080 });
  assert.ok(text.includes(site.url), text);
});

test("a gamepad's held direction repeats", async t => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.pad = { mapping: "standard", buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
  });
  const page = await open("?position=2x8:1111111100000000&seed=1");
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await until(() => summary(page), it => it.moves >= 3);
});
