import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, playTo, said, type, visitor } from "./chromium.js";
import { startServer } from "./server.js";
import { position, summary, until } from "./site.js";

const PASSWORD = "correct horse";
const shows = (page, text) => until(() => page.locator("#summary").textContent(), it => it.includes(text));
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/** From the open sheet, with the server's address in it. */
async function signIn(page, name, { register }) {
  await activate(page, "Connect");
  await shows(page, "Online: Signed out");
  if (register) await activate(page, "Register");
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(PASSWORD);
  if (register) await field(page, "Password again").fill(PASSWORD);
  await type(page, ["Enter"]);
  await shows(page, "Online: Connected");
}

test("two players register, play a match through a restart, and one resumes from the cloud", async t => {
  const server = await startServer(t);
  const guest = () => visitor(t, { server, reducedMotion: "reduce" });
  const [home, away] = [await guest(), await guest()];
  await home.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const calls = [];
  home.context.on("request", request => /api|healthz/.test(request.url()) && calls.push(request.url()));
  const ann = await home.open();
  await activate(ann, "Menu", "Friends", "Online");
  assert.deepEqual(calls, []);
  await signIn(ann, "<i>Ann", { register: true });

  await activate(ann, "Matches", "4×4 board and more options");
  await field(ann, "Moves").fill("6");
  await activate(ann, "Create");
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
  await said(ann, "Everyone has finished");
  await away.context.close();

  await activate(ann, "Classic");
  await playTo(ann, 5);
  const elsewhere = await (await guest()).open();
  await activate(elsewhere, "Menu", "Friends", "Online");
  await signIn(elsewhere, "<I>ANN", { register: false });
  await until(() => position(elsewhere), await position(ann));
  assert.equal((await summary(elsewhere)).best, (await summary(ann)).best);
});

test("a page that is hosted elsewhere reaches a server that allows its origin", async t => {
  const { site, open } = await visitor(t);
  const [closed, allowing] = [await startServer(t), await startServer(t, "--allow-origin", site.url)];
  const page = await open();
  await activate(page, "Menu", "Friends", "Online");
  await field(page, "Server address").fill(closed.url);
  await activate(page, "Connect");
  await said(page, "can't be reached");
  await field(page, "Server address").fill(allowing.url);
  await signIn(page, "Ann", { register: true });
});
