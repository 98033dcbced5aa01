import assert from "node:assert/strict";
import { test } from "node:test";
import { isSaved, records, reload, type, visitor } from "./chromium.js";
import { announcement, position, summary, until } from "./site.js";

test("two tabs follow each other's moves, games and settings", async t => {
  const { open } = await visitor(t);
  const first = await open("?size=6");
  await until(async () => isSaved(first, await position(first)));
  const second = await open();

  for (const [page, other, keys] of [[first, second, "asdw".repeat(15) + "m"], [second, first, "uudwa"], [first, second, "nas"]]) {
    await page.bringToFront();
    await type(page, keys);
    await until(() => position(other), await position(page));
    assert.deepEqual(await summary(other), await summary(page));
  }
  await reload(second);
  assert.equal(await second.getByRole("button", { name: "Turn sound on" }).count(), 1);
  assert.equal(Object.keys(await records(second)).filter(name => name.startsWith("game-")).length, 2);
});

test("a record from a newer release is left untouched", async t => {
  const page = await (await visitor(t)).open();
  await page.evaluate(() => new Promise(resolve => {
    indexedDB.open("twenty48").onsuccess = ({ target }) => {
      const store = target.result.transaction("saves", "readwrite").objectStore("saves");
      store.put("(version: 99)", "game-0.ron").transaction.oncomplete = resolve;
    };
  }));
  await reload(page);
  assert.match(await announcement(page), /newer release/);
  await type(page, "asd");
  await until(async () => isSaved(page, await position(page)));
  assert.equal((await records(page))["game-0.ron"], "(version: 99)");
});

const obstacles = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
  },
};

for (const [name, obstacle] of Object.entries(obstacles)) {
  test(`when storage is ${name}, a notice says so and play goes on`, async t => {
    const { context, open } = await visitor(t);
    await context.addInitScript(obstacle);
    const page = await open();
    await until(() => announcement(page), it => it.includes("not being saved"));
    await type(page, "asd");
    assert.ok((await summary(page)).moves > 0);
  });
}
