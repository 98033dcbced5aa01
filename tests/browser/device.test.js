// What the page gets from the device around it: Back, sharing, vibration, gamepads and fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, activate, type, visitor } from "./chromium.js";
import { announcement, frames, position, summary, until } from "./site.js";

const ABOUT_TO_WIN = "?position=4x4:aa00000000000000&seed=1";
const depth = page => page.evaluate(() => history.state ?? 0);

test("Back closes a sheet and then a screen, and leaves the site only from the game", async t => {
  const { site, open } = await visitor(t);
  const page = await open("?seed=1");
  await type(page, "ag?");
  await until(() => depth(page), 2);
  for (const left of [1, 0]) {
    await page.evaluate(() => history.back());
    await until(() => depth(page), left);
    await frames(page);
  }
  await type(page, "s");
  assert.equal((await summary(page)).moves, 2);

  // A sheet that is closed in the game leaves no entry behind.
  await type(page, "?");
  await until(() => depth(page), 1);
  await type(page, ["Escape"]);
  await until(() => depth(page), 0);
  await page.goBack();
  assert.ok(!page.url().startsWith(site.url));
});

test("a result goes to the share sheet, and closing that copies nothing", async t => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.shared = [];
    navigator.share = async ({ text }) => {
      shared.push({ text, isInGesture: navigator.userActivation.isActive });
      throw new DOMException("", "AbortError");
    };
  });
  const page = await open(ABOUT_TO_WIN);
  await type(page, "a");
  await activate(page, "Share");
  const [{ text, isInGesture }] = await until(() => page.evaluate(() => shared), it => it.length);
  assert.match(text, /top tile 2048\n.*\n🟨/u);
  assert.ok(isInGesture && !(await announcement(page)).includes("Copied"));
  assert.equal(await page.getByRole("dialog").count(), 0);
});

const clipboards = {
  "is missing, as over plain http": () => Object.defineProperty(navigator, "clipboard", { value: undefined }),
  "is denied": () => {
    const writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  },
};
for (const [fault, script] of Object.entries(clipboards)) {
  test(`where the clipboard ${fault}, the text is shown for copying by hand`, async t => {
    const { context, open } = await visitor(t);
    await context.addInitScript(script);
    const page = await open(ABOUT_TO_WIN);
    await type(page, "a");
    await activate(page, "Share");
    assert.match(await page.getByRole("dialog").getByRole("textbox").inputValue(), /2,048 points/);
    assert.doesNotMatch(await announcement(page), /Copied/);
    await activate(page, "Done");
    await until(() => page.getByRole("dialog").count(), 0);
  });
}

test("a newcomer gets the system's dark theme, and a phone vibrates at a win", async t => {
  const { context, open } = await visitor(t, { ...PHONE, colorScheme: "dark" });
  await context.addInitScript(() => (navigator.vibrate = time => ((window.shaken = time), true)));
  const page = await open(ABOUT_TO_WIN);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 23, 30)");
  assert.equal(await page.evaluate(() => window.shaken), undefined);
  await type(page, "a");
  await until(() => page.evaluate(() => window.shaken));
});

test("a gamepad's cross and stick move once a push, and its bumper undoes", async t => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    window.polls = 0;
    // Each change lasts for one poll, so that a slow machine can't make it repeat.
    window.changes = [];
    navigator.getGamepads = () => (polls++, changes.shift()?.(), [null, window.isConnected ? pad : null]);
  });
  const page = await open("?position=4x4:0000010000000000&seed=3");
  await page.evaluate(() => ((window.isConnected = true), dispatchEvent(new Event("gamepadconnected"))));
  const tap = async (push, release) => {
    const before = await page.evaluate(`changes.push(() => (${push}), () => (${release})); polls`);
    await until(() => page.evaluate(() => polls), it => it > before + 3);
    await frames(page);
  };
  for (const [push, release, said] of [
    ["pad.buttons[14].pressed = true", "pad.buttons[14].pressed = false", /^Moved left/],
    ["pad.axes[1] = 0.9", "pad.axes[1] = 0", /^Moved down/],
    ["pad.buttons[4].pressed = true", "pad.buttons[4].pressed = false", /^Undid the move down/],
  ]) {
    await tap(push, release);
    assert.match(await announcement(page), said);
  }
  assert.equal((await summary(page)).moves, 1);
});

test("a pinch plays no move", async t => {
  const { context, open } = await visitor(t, PHONE);
  const page = await open("?position=4x4:0000010000000000&seed=3");
  const screen = await context.newCDPSession(page);
  const send = (type, ...xs) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 400, id })) });
  await send("touchStart", 180);
  await send("touchStart", 180, 210);
  await send("touchMove", 140, 250);
  await send("touchMove", 60, 330);
  await send("touchEnd");
  await frames(page);
  assert.equal((await summary(page)).moves, 0);

  await send("touchStart", 200);
  await send("touchMove", 120);
  await send("touchEnd");
  await until(() => summary(page), it => it.moves === 1);
});

test("the daily's link opens the same tiles for everyone", async t => {
  const pages = [await (await visitor(t)).open("?daily=1"), await (await visitor(t)).open("?daily=1")];
  assert.match(await pages[0].locator("#summary").textContent(), /(2048|4096|8192)/);
  assert.equal(await position(pages[0]), await position(pages[1]));
});

test("where only a tap may start sound, as on iOS, a tap does", async t => {
  const { context, open } = await visitor(t, PHONE);
  await context.addInitScript(() => {
    window.sounds = 0;
    let isUnlocked = false;
    AudioContext.prototype.resume = () =>
      (isUnlocked ||= window.event?.type === "touchend" && window.isTap) ? Promise.resolve() : new Promise(() => {});
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  const page = await open("?position=4x4:0000010000000000&seed=3");
  await type(page, "a");
  assert.equal(await page.evaluate(() => ((window.isTap = true), sounds)), 0);
  await page.touchscreen.tap(200, 400);
  await type(page, "d");
  await until(() => page.evaluate(() => sounds), 1);
});

test("where an installed app has its own storage, as on iOS, the player is led through a backup", async t => {
  const inBrowser = await visitor(t, PHONE);
  await inBrowser.context.addInitScript(() => {
    navigator.standalone = false;
    if (navigator.storage) navigator.storage.persist = async () => false;
  });
  const page = await inBrowser.open(ABOUT_TO_WIN);
  await type(page, "a");
  await type(page, "n");
  await until(() => page.locator("body").ariaSnapshot(), it => it.includes("back up here first"));
  const downloading = page.waitForEvent("download");
  await activate(page, "Back up everything");
  const backup = await (await downloading).path();

  const installed = await visitor(t, PHONE);
  await installed.context.addInitScript(() => (navigator.standalone = true));
  const app = await installed.open();
  const choosing = app.waitForEvent("filechooser");
  await frames(app);
  await activate(app, "Restore");
  await (await choosing).setFiles(backup);
  await until(() => announcement(app), it => it.includes("Restored 1 game"));
});
