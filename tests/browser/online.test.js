import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, type, visitor } from "./chromium.js";
import { startServer } from "./server.js";
import { announcement, frames, position, summary, until } from "./site.js";

const PASSWORD = "correct horse";
const isInField = page => until(() => page.evaluate(() => document.activeElement.tagName), "INPUT");
const tabs = count => Array(count).fill("Tab");

/** An answer changes the summary a frame or two before the sheet is ready for keys. */
async function shows(page, text) {
  await until(() => page.locator("#summary").textContent(), it => it.includes(text));
  await frames(page);
}

/** One key to a frame, since the focus moves only between frames. */
async function press(page, ...keys) {
  for (const key of keys.flat()) await type(page, [key]);
}

async function write(page, text, then) {
  await isInField(page);
  await page.keyboard.insertText(text);
  await press(page, "End", then);
}

async function connect(page) {
  await isInField(page);
  await press(page, "Enter");
  await shows(page, "Online: Signed out");
}

/** From the open sheet, with the server's address in it. */
async function signIn(page, name, { register }) {
  await connect(page);
  if (register) await press(page, "Shift+Tab", "Enter", "Tab");
  await write(page, name, "Tab");
  if (register) await write(page, PASSWORD, "Tab");
  await write(page, PASSWORD, "Enter");
  await shows(page, "Online: Connected");
}

async function playTo(page, moves) {
  for (let turn = 0; (await summary(page)).moves < moves; turn++) await type(page, "asdw"[turn % 4]);
}

test("two players register, play a match through a restart, and one resumes from the cloud", async t => {
  const server = await startServer(t);
  const guest = () => visitor(t, { server, reducedMotion: "reduce" });
  const [home, away] = [await guest(), await guest()];
  await home.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const calls = [];
  home.context.on("request", request => /api|healthz/.test(request.url()) && calls.push(request.url()));
  const ann = await home.open();
  await activate(ann, "Online");
  assert.deepEqual(calls, []);
  await signIn(ann, "<i>Ann", { register: true });

  // Matches, its further options, and the field for its moves.
  await press(ann, tabs(2), "Enter", tabs(8), "Enter", "Tab", "Control+a");
  await write(ann, "6", "Enter");
  await shows(ann, "6 moves left");
  await activate(ann, "Copy the match's link");
  const link = await until(() => ann.evaluate(() => navigator.clipboard.readText()));
  const bob = await away.open(link.slice(server.url.length));
  await signIn(bob, "Bob", { register: true });
  await shows(bob, "<i>Ann: 0 at move 0");
  assert.equal(await position(bob), await position(ann));
  assert.equal(await bob.locator("i").count(), 0);

  await playTo(ann, 2);
  await shows(bob, "at move 2");
  await server.kill();
  await playTo(ann, 6);
  await shows(ann, "Online: Offline");
  await server.start();
  await shows(bob, `<i>Ann: ${(await summary(ann)).score} at move 6`);
  await playTo(bob, 6);
  await until(() => announcement(ann), it => it.includes("Everyone has finished"));
  await away.context.close();

  await activate(ann, "Play classic");
  await playTo(ann, 5);
  const elsewhere = await (await guest()).open();
  await activate(elsewhere, "Online");
  await signIn(elsewhere, "<I>ANN", { register: false });
  await until(() => position(elsewhere), await position(ann));
  assert.equal((await summary(elsewhere)).best, (await summary(ann)).best);
});

test("a page that is hosted elsewhere reaches a server that allows its origin", async t => {
  const { site, open } = await visitor(t);
  const [closed, allowing] = [await startServer(t), await startServer(t, "--allow-origin", site.url)];
  const page = await open();
  await activate(page, "Online");
  await write(page, closed.url, "Enter");
  await until(() => announcement(page), it => it.includes("can't be reached"));
  await isInField(page);
  await press(page, "Control+a");
  await write(page, allowing.url, "End");
  await signIn(page, "Ann", { register: true });
});
