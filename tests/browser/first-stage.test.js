// Playing before the game's code has arrived, and the game taking over.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, reload, type, visitor } from "./chromium.js";
import { frames, known, position, started, summary, until } from "./site.js";

const takesMoves = page => page.locator("[role=grid] [role=gridcell]").first().waitFor({ state: "attached" });
const shownScore = async page => Number((await page.locator("#Score span").textContent()).replace(",", ""));

/** A visitor whose download of the game waits, from `hold` until `arrive`. */
async function slowVisitor(t, options) {
  const visit = await visitor(t, { serviceWorkers: "block", ...options });
  let mayArrive, allow;
  await visit.context.route("**/twenty48_bg.wasm", route => Promise.resolve(mayArrive).then(() => route.continue()).catch(() => {}));
  const hold = async (page, query = "") => {
    mayArrive = new Promise(resolve => (allow = resolve));
    await page.goto(visit.site.url + query);
    await page.locator("#tiles div").first().waitFor();
    return page;
  };
  const arrive = page => (allow(), started(page));
  return { ...visit, hold, arrive };
}

test("a newcomer plays at once, and no move is lost or doubled by a reload or by the game's arrival", async t => {
  const { context, hold, arrive } = await slowVisitor(t);
  await context.addInitScript(seed => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = array => (array instanceof BigUint64Array ? array.fill(BigInt(seed)) : random(array));
  }, known.seed);
  const page = await hold(await context.newPage());
  const keys = [...known.keys];
  await takesMoves(page);
  await type(page, keys.splice(0, 5));
  const before = await position(page);
  await hold(page);
  await takesMoves(page);
  assert.equal(await position(page), before);

  await type(page, keys.splice(0, 3));
  let hasArrived = false;
  const arrival = arrive(page).then(() => (hasArrived = true));
  while (keys.length) {
    await page.keyboard.press(keys.shift());
    if (!hasArrived) await page.waitForTimeout(40);
  }
  await arrival;
  await frames(page);
  assert.equal(await position(page), known.position);
  await reload(page);
  assert.equal(await position(page), known.position);
});

test("two tabs that are loading play one game", async t => {
  const { site, context, hold, arrive } = await slowVisitor(t);
  const first = await hold(await context.newPage());
  await takesMoves(first);
  await type(first, "asd");
  const second = await context.newPage();
  await second.goto(site.url);
  await takesMoves(second);
  await type(second, "wasdwa");
  await until(() => position(first), await position(second));
  await second.close();
  await type(first, "sd");
  const [played, score] = [await position(first), await shownScore(first)];
  await arrive(first);
  assert.deepEqual([await position(first), (await summary(first)).score], [played, score]);
});

test("a returning player swipes on in their own game and theme", async t => {
  const { context, open, hold, arrive } = await slowVisitor(t, PHONE);
  const page = await open("?position=2x3:550100&seed=1");
  await type(page, ["t", "s"]);
  const left = await position(page);
  await hold(page);
  await takesMoves(page);
  assert.equal(await position(page), left);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 23, 30)");

  const screen = await context.newCDPSession(page);
  for (const [type, ...xs] of [["touchStart", 200], ["touchMove", 250], ["touchMove", 300], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map(x => ({ x, y: 400 })) });
  }
  const [swiped, score] = [await until(() => position(page), it => it !== left), await shownScore(page)];
  await arrive(page);
  const { moves, score: kept } = await summary(page);
  assert.deepEqual([await position(page), moves, kept], [swiped, 2, score]);
});

test("a link, a contest and a game that isn't known take no moves until the game is there", async t => {
  const { context, hold, arrive } = await slowVisitor(t);
  const page = await context.newPage();
  const forget = () => context.addInitScript(() => localStorage.clear());
  for (const [query, prepare] of [["?size=5&moves=8"], [""], ["", forget]]) {
    await prepare?.();
    await hold(page, query);
    await page.waitForLoadState("load");
    await type(page, "asdw");
    assert.equal(await page.locator("[role=grid]").count(), 0);
    await arrive(page);
    assert.match(await page.locator("#summary").textContent(), /8 moves left/);
  }
});

test("after a failed download the player plays on, and the next visit has those moves", async t => {
  const { site, context, open } = await visitor(t, { serviceWorkers: "block" });
  site.edit = (path, body) => (path.endsWith("/twenty48_bg.wasm") ? null : body);
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByRole("alert").getByText("couldn't be loaded").waitFor();
  await type(page, "asdwasdw");
  const [played, score] = [await position(page), await shownScore(page)];
  await page.close();

  site.edit = (path, body) => body;
  const next = await open();
  assert.deepEqual([await position(next), (await summary(next)).score], [played, score]);
});

test("the first stage has the game's own colours, and its board is where the game draws it", async t => {
  const themes = JSON.parse(readFileSync(new URL("../../assets/web/themes.json", import.meta.url)));
  for (const [width, height, colorScheme] of [[390, 844, "dark"], [844, 390, "light"], [1366, 657, "light"], [1920, 1080, "dark"]]) {
    const { context, hold, arrive } = await slowVisitor(t, { viewport: { width, height }, colorScheme });
    const page = await hold(await context.newPage());
    const early = await page.locator("#tiles").boundingBox();
    await arrive(page);
    const [top, left] = await Promise.all(["up", "left"].map(way => page.getByRole("button", { name: `Move ${way}` }).boundingBox()));
    const gaps = [early.x - left.x, early.y - top.y, early.width / 2 - top.width, early.height / 2 - left.height];
    assert.ok(gaps.every(gap => Math.abs(gap) <= 1), `${gaps} at ${width}×${height}`);
    assert.equal(await page.evaluate(() => JSON.parse(localStorage["twenty48.colours"]).colours.join(" ")), themes[colorScheme]);
    await page.close();
  }
});
