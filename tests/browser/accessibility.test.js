// The page as screen readers, password managers and on-screen keyboards have it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { PHONE, activate, said, type, visitor } from "./chromium.js";
import { startServer } from "./server.js";
import { announcement, frames, summary, until } from "./site.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");
const PASSWORD = "correct horse";
const focused = page => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function scan(page, name) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations, passes } = await page.evaluate(() => axe.run());
  assert.deepEqual(violations.map(it => [name, it.id, it.nodes.map(node => node.html)]), []);
  assert.ok(passes.length > 10);
  const placeless = page.locator("#widgets :not(form)").evaluateAll(all => all.filter(it => !it.offsetWidth).map(it => it.outerHTML));
  assert.deepEqual(await placeless, []);
}

async function closeSheets(page) {
  while (await page.getByRole("dialog").count()) await type(page, ["Escape"]);
}

/** Opens each sheet by the controls that lead to it, and scans it. */
async function scanSheets(page, sheets) {
  for (const [title, ...path] of sheets) {
    await activate(page, ...path);
    await page.getByRole("dialog", { name: title }).getByRole("heading", { name: title }).first().waitFor();
    await scan(page, title);
    await closeSheets(page);
  }
}

async function register(page) {
  await activate(page, "Menu", "Friends", "Online", "Connect", "Register");
  await scan(page, "Register");
  const form = page.getByRole("dialog");
  for (const [name, text, autocomplete] of [
    ["Name", "Ann", "username"],
    ["Password", PASSWORD, "new-password"],
    ["Password again", PASSWORD, "new-password"],
  ]) {
    const field = form.getByRole("textbox", { name, exact: true });
    assert.equal(await field.getAttribute("autocomplete"), autocomplete);
    await field.fill(text);
  }
  await activate(page, "Create account");
  await until(() => page.locator("#summary").textContent(), it => it.includes("Online: Connected"));
}

test("a screen reader gets the grid, announcements and real buttons", async t => {
  const page = await (await visitor(t)).open("?position=2x3:550100&seed=1");
  assert.deepEqual(await page.getByRole("gridcell").allTextContents(), ["32", "32", "empty", "2", "empty", "empty"]);
  await activate(page, "Move left");
  assert.match(await announcement(page), /^Moved left\. Merged 64 at row 1, column 1\. New \d at .* You win!/);
  await scan(page, "A win");
  await activate(page, "Keep going");
  await type(page, ["Tab"]);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BUTTON");
  // From a button, the arrows still reach the game.
  await type(page, ["ArrowRight"]);
  assert.equal((await summary(page)).moves, 2);
});

test("a sheet takes the focus, shows its values, and gives the focus back", async t => {
  const page = await (await visitor(t)).open();
  await activate(page, "Menu", "Settings");
  assert.equal(await page.evaluate(() => document.activeElement.role), "dialog");
  assert.equal(await page.getByRole("button", { name: "New game" }).count(), 0);

  await activate(page, "Strict", "Dark");
  assert.ok(await page.getByRole("switch", { name: "Strict" }).isChecked());
  assert.ok(await page.getByRole("radio", { name: "Dark" }).isChecked());
  await page.getByRole("radio", { name: "Dark" }).press("ArrowLeft");
  await until(() => page.getByRole("radio", { name: "Light" }).isChecked());
  assert.equal(await focused(page), "Light");
  const volume = page.getByRole("slider", { name: "Volume" });
  await volume.press("Home");
  await until(() => volume.getAttribute("aria-valuetext"), "0%");

  await type(page, ["Escape"]);
  assert.equal(await focused(page), "Menu");
});

test("axe finds no fault in any sheet or screen", async t => {
  const server = await startServer(t);
  const page = await (await visitor(t, { server, ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" })).open();
  await type(page, "asdw");
  await scanSheets(page, [
    ["Menu", "Menu"],
    ["AI", "AI"],
    ["Take a hint?", "Hint"],
    ["Other boards", "Menu", "Other boards"],
    ["Daily", "Menu", "Daily"],
    ["Sprint", "Menu", "Sprint"],
    ["Challenge", "Menu", "Challenges"],
    ["Race", "Menu", "Race the AI"],
    ["Learn", "Menu", "Learn"],
    ["Goal and progress", "Menu", "Learn", "Goal and progress"],
    ["Players", "Menu", "Players"],
    ["Add a player", "Menu", "Players", "Add a player"],
    ["Settings", "Menu", "Settings"],
    ["Language", "Menu", "Settings", "Language"],
    ["How to play", "Menu", "How to play"],
    ["Open and back up", "Menu", "Settings", "Open and back up"],
    ["Friends", "Menu", "Friends"],
    ["Leaderboards", "Menu", "Friends", "Leaderboards"],
    ["Online", "Menu", "Friends", "Online"],
  ]);
  await activate(page, "Menu", "Records");
  await scan(page, "Records");
  await scanSheets(page, [["Statistics", "Statistics"], ["Export", "Export"]]);
  await type(page, ["Escape"]);
  await activate(page, "Menu", "Other boards", "Set up a board");
  await scan(page, "The editor");
  await type(page, ["Escape"]);
  await scanSheets(page, [["Endgame drills", "Menu", "Learn", "Endgame drills"]]);

  await page.setViewportSize({ width: 1000, height: 600 });
  await register(page);
  await said(page, "You are signed in as Ann. Guest has 1 game");
  await activate(page, "Add to my account");
  await scan(page, "The account");
  await closeSheets(page);
  await scanSheets(page, [
    ["Keys", "Menu", "Settings", "Keys"],
    ["Undo", "Menu", "Settings", "Keys", "Undo"],
    ["Matches", "Menu", "Friends", "Online", "Matches"],
    ["Online leaderboards", "Menu", "Friends", "Online", "Leaderboards"],
    ["Change password", "Menu", "Friends", "Online", "Change password"],
    ["Delete account", "Menu", "Friends", "Online", "Delete account"],
  ]);
  await activate(page, "Menu", "Players", "Add a player");
  await page.getByRole("textbox").fill("Bob");
  await activate(page, "Add and switch");
  await closeSheets(page);
  await scanSheets(page, [["Remove this player", "Menu", "Players", "Remove this player"]]);
});

test("a player registers, plays and reviews by roles alone", async t => {
  const server = await startServer(t);
  const page = await (await visitor(t, { server, reducedMotion: "reduce" })).open("?size=2x3");
  await register(page);
  await closeSheets(page);
  await activate(page, "New game");
  const move = name => page.getByRole("button", { name: `Move ${name}` });
  while (await move("up").isEnabled()) {
    for (const name of ["left", "down", "right", "up"]) await move(name).press("Enter");
    await frames(page);
    if (await page.getByRole("button", { name: "Keep going" }).count()) await activate(page, "Keep going");
  }
  await page.getByRole("heading", { name: /You reached/ }).waitFor();
  await activate(page, "Review");
  await said(page, "The game rates");
  await scan(page, "A review");
  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  await said(page, "Replay, move 0 of");
});

test("a password typed as Android types it shows at once, and its field stays above the keyboard", async t => {
  const server = await startServer(t);
  const { context, open } = await visitor(t, { server, ...PHONE, deviceScaleFactor: 1 });
  const page = await open();
  await activate(page, "Menu", "Friends", "Online", "Connect", "Register");
  const field = page.getByRole("textbox", { name: "Password again" });
  await field.tap();

  // The keyboard makes the visible part of the page smaller, and not the page.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 300 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  await until(() => field.boundingBox(), ({ y, height }) => y > 0 && y + height <= 300);

  const keyboard = await context.newCDPSession(page);
  for (const text of "secret") {
    await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Unidentified", windowsVirtualKeyCode: 229 });
    await keyboard.send("Input.insertText", { text });
    await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", key: "Unidentified", windowsVirtualKeyCode: 229 });
  }
  await frames(page);
  assert.equal(await field.inputValue(), "secret");
  await activate(page, "Create account");
  await page.getByRole("dialog").getByText("The two passwords differ.").waitFor();
});
