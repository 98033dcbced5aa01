import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { activate, isSaved, records, reload, said, type, visitor } from "./chromium.js";
import { frames, position, summary, until } from "./site.js";

const downloads = site => site.requests.filter(path => path.endsWith(".net"));

/** Round the compass until the game is over, which is a poor way to play. */
async function lose(page) {
  const isOver = () => page.getByRole("button", { name: "Move up" }).getAttribute("aria-disabled");
  while ((await isOver()) !== "true") await type(page, "asdw".repeat(5));
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(([name, bytes]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, [name, [...bytes]]);
  await page.dispatchEvent("#game", "drop", { dataTransfer });
}

test("a lost game is reviewed with only the coach's small network, and played out", async t => {
  const { site, open } = await visitor(t);
  const page = await open("?seed=4");
  await lose(page);
  await type(page, "r");
  await said(page, "You played like");
  assert.match(downloads(site).join(), /^\/weights\/4x4-coach-\d+\.net$/);
  await until(() => isSaved(page, "right_in_a_row"));

  await type(page, ["Home", "ArrowDown"]);
  const [, played] = (await said(page, "Next:")).match(/Next: (\w+) · (Inaccuracy|Mistake|Blunder)/);
  await type(page, ["Enter"]);
  await said(page, "Make your moves on the board");
  await type(page, [`Arrow${played}`]);
  await said(page, `${played} · `);
});

test("a review whose download failed stores nothing, and the download can be tried again", async t => {
  const { site, open } = await visitor(t);
  site.edit = (path, body) => (path.endsWith(".net") ? null : body);
  const page = await open("?seed=4");
  await lose(page);
  await type(page, "r");
  await said(page, "Review finished");
  assert.equal(await isSaved(page, "right_in_a_row"), false);

  site.edit = (path, body) => body;
  await activate(page, "Download again");
  await until(() => isSaved(page, "right_in_a_row"));
});

test("games come in by drop, paste and dialog, and go out as a link and a backup", async t => {
  const { site, context, open } = await visitor(t, { viewport: { width: 1000, height: 760 } });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await open();
  await drop(page, "bad.vrs", Buffer.from("2x3-1_000014002"));
  await said(page, "bad.vrs was not opened: move 1 is illegal");
  await drop(page, "good.vrs", Buffer.from("2x3-1_000014¾û3", "latin1"));
  await until(() => position(page), "2x3:001102");

  await drop(page, "notepad.txt", Buffer.from("\ufeff2 4\r\n8 16\r\n", "utf16le"));
  await until(() => position(page), "2x2:1234");

  await page.evaluate(() => navigator.clipboard.writeText("My board\r\n2\t\r\n\t2,048\r\n"));
  await type(page, ["Control+v"]);
  await until(() => position(page), "2x2:100b");
  await type(page, ["Control+c"]);
  await until(() => page.evaluate(() => navigator.clipboard.readText()), `${site.url}?position=2x2:100b&analyse=1`);

  while (!(await page.getByRole("button", { name: "Menu" }).count())) await type(page, ["Escape"]);
  const downloading = page.waitForEvent("download");
  await activate(page, "Menu", "Open and back up", "Back up everything");
  const buffer = await readFile(await (await downloading).path());
  const elsewhere = await (await visitor(t)).open();
  const choosing = elsewhere.waitForEvent("filechooser");
  // Playwright only starts to intercept the dialog a moment later.
  await frames(elsewhere);
  await type(elsewhere, ["Control+o"]);
  await (await choosing).setFiles({ name: "backup.2048", mimeType: "text/plain", buffer });
  await said(elsewhere, "Restored 1 game");
});

test("when storage is full no move is dropped, and the player is offered a backup and the records", async t => {
  const { context, open } = await visitor(t);
  // The browser's own count of what is in use lags, so the refusal is made here.
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...all) {
      const request = put.apply(this, all);
      if (globalThis.isFull) {
        Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
        this.transaction.abort();
      }
      return request;
    };
  });
  const page = await open("?size=2x3&seed=1");
  await lose(page);
  const lost = await summary(page);
  await type(page, "n");
  await until(async () => Object.keys(await records(page)).filter(name => name.startsWith("game-")).length, 2);
  await page.evaluate(() => (globalThis.isFull = true));
  await type(page, "asd");
  await said(page, "storage is full");
  const inProgress = await position(page);
  const downloading = page.waitForEvent("download");
  await activate(page, "Back up everything");
  assert.ok((await readFile(await (await downloading).path(), "utf8")).includes(inProgress));
  await activate(page, "Your browser is downloading twenty48-backup.2048. Dismiss", "Choose games to delete");
  await said(page, "Records");
  await page.evaluate(() => (globalThis.isFull = false));
  await until(() => isSaved(page, inProgress));

  await reload(page);
  assert.equal(await position(page), inProgress);
  const kept = Object.values(await records(page)).find(text => text.includes(`score: ${lost.score},`));
  assert.match(kept, /turns: \["/);
});

test("a large backup is all there if the page is reloaded as soon as it says so", async t => {
  const backup = await readFile(new URL("../fixtures/files-v4/backup.2048", import.meta.url), "utf8");
  const game = backup.match(/ {4}Game\(\(\n.*?\n {4}\)\),\n/gs).find(it => it.includes('"2x2:'));
  const games = Array.from({ length: 5000 }, (_, id) => game.replace(/id: \d+/, `id: ${id}`));
  const buffer = Buffer.from(backup.replace(game, games.join("")));
  const page = await (await visitor(t)).open();
  const choosing = page.waitForEvent("filechooser");
  await frames(page);
  await type(page, ["Control+o"]);
  await (await choosing).setFiles({ name: "backup.2048", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: /^Restoring: \d+%/ }).waitFor({ state: "attached" });
  await page.waitForFunction(() => document.body.textContent.includes("Restored 5,003 games"), null, { timeout: 180_000 });
  await reload(page);
  assert.ok(Object.keys(await records(page)).filter(name => name.startsWith("game-")).length >= 5003);
});
