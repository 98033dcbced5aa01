import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, isSaved, playTo, records, reload, said, type, visitor } from "./chromium.js";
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
  await activate(second, "Menu", "Settings");
  assert.equal(await second.getByRole("switch", { name: "Sound" }).isChecked(), false);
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

test("the last moves are kept although the browser aborts a closing page's writes, as Safari does", async t => {
  const page = await (await visitor(t)).open("?size=5");
  await playTo(page, 2);
  await until(async () => isSaved(page, await position(page)));
  await page.evaluate(() => {
    // A transaction that never ends keeps all later ones waiting, until the reload aborts them.
    return new Promise(resolve => {
      indexedDB.open("twenty48").onsuccess = ({ target }) => {
        const store = target.result.transaction("saves", "readwrite").objectStore("saves");
        (function again() { store.count().onsuccess = again; })();
        resolve();
      };
    });
  });
  await playTo(page, 12);
  const latest = await position(page);
  await reload(page);
  assert.equal(await position(page), latest);
  assert.equal(Object.keys(await records(page)).filter(name => name.startsWith("game-")).length, 1);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter(key => key.includes("unfinished"))), []);
});

test("a game is kept although the browser drops a closing page's puts and not its deletes, as Safari does", async t => {
  const page = await (await visitor(t)).open("?size=5");
  await playTo(page, 2);
  await until(async () => isSaved(page, await position(page)));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      window.hasDropped = true;
      return Object.defineProperty(this.count(), "onsuccess", { set() {} });
    };
  });
  await playTo(page, 3);
  await until(() => page.evaluate(() => window.hasDropped));
  assert.ok(Object.keys(await records(page)).some(name => name.startsWith("game-")));
  const latest = await position(page);
  await reload(page);
  assert.equal(await position(page), latest);
});

test("the moves that a tab makes just before it closes reach a tab that is open", async t => {
  const { open } = await visitor(t);
  const closing = await open("?size=5");
  await playTo(closing, 2);
  await until(async () => isSaved(closing, await position(closing)));
  const staying = await open();
  await closing.bringToFront();
  await playTo(closing, 12);
  const latest = await position(closing);
  await closing.goto("about:blank");
  await until(async () => {
    await staying.evaluate(() => new BroadcastChannel("twenty48").postMessage(null));
    return position(staying);
  }, latest);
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

const losses = {
  "closes the connection": page => page.evaluate(() => connections.forEach(it => it.close())),
  async "clears the site's storage"(page) {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  },
};

for (const [name, lose] of Object.entries(losses)) {
  test(`after the browser ${name}, the whole save is there again`, async t => {
    const { context, open } = await visitor(t);
    await context.addInitScript(() => {
      window.connections = new Set();
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...all) {
        connections.add(this);
        return transaction.apply(this, all);
      };
    });
    const page = await open("?size=5");
    await playTo(page, 2);
    const earlier = await position(page);
    await type(page, "n");
    await playTo(page, 3);
    await until(async () => isSaved(page, await position(page)));
    await lose(page);
    await playTo(page, 12);
    const latest = await position(page);
    await until(async () => (await isSaved(page, latest)) && isSaved(page, earlier));
    await reload(page);
    assert.equal(await position(page), latest);
  });
}

for (const isGranted of [true, false]) {
  test(`lasting storage is asked for once there is something to lose, and is ${isGranted ? "granted" : "refused"}`, async t => {
    const { context, open } = await visitor(t);
    await context.addInitScript(isGranted => {
      window.asked = 0;
      if (isSecureContext) navigator.storage.persist = async () => (window.asked++, isGranted);
    }, isGranted);
    const page = await open("?size=8&seed=1");
    await playTo(page, 3);
    assert.equal(await page.evaluate(() => asked), 0);
    while (!(await page.evaluate(() => asked))) await type(page, "asdw".repeat(10));
    await type(page, "n");
    if (!isGranted) await said(page, "This browser may delete your games");
    assert.equal(await page.getByRole("button", { name: /^Back up/ }).count(), isGranted ? 0 : 1);
    assert.equal(await page.evaluate(() => asked), 1);
  });
}
