import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, activate, reload, type, visitor } from "./chromium.js";
import { announcement, frames, known, position, started, summary, until } from "./site.js";

function countWorkerReports() {
  window.reports = 0;
  window.Worker = class extends Worker {
    constructor(...all) {
      super(...all);
      this.addEventListener("message", () => window.reports++);
    }
  };
}

test("keys work without a click, a seed gives the native game, and a reload resumes it", async t => {
  const page = await (await visitor(t)).open(`?seed=${known.seed}&utm=kept`);
  await type(page, known.keys);
  assert.equal(await position(page), known.position);
  assert.equal(new URL(page.url()).search, "?utm=kept");

  await type(page, "u");
  const undone = await position(page);
  await reload(page);
  assert.equal(await position(page), undone);
  await type(page, "y");
  assert.equal(await position(page), known.position);
});

test("a bad parameter is named and changes nothing", async t => {
  const page = await (await visitor(t)).open("?size=<b>9&ai=1");
  assert.match(await announcement(page), /"<b>9" is not a size/);
  assert.equal((await summary(page)).moves, 0);
});

test("the AI plays past 2048 in its worker, and stops", async t => {
  const { context, open } = await visitor(t);
  await context.addInitScript(countWorkerReports);
  const page = await open("?seed=1");
  await until(() => page.evaluate(() => reports), 1);
  await activate(page, "Run AI");
  await until(() => page.locator("#summary").textContent(), text => text.includes("Neural engine"));
  await activate(page, "Fastest");
  await until(() => summary(page), it => it.tile >= 2048);
  assert.ok((await page.evaluate(() => reports)) > 2);

  await type(page, "p");
  const stopped = await summary(page);
  await page.waitForTimeout(500);
  assert.deepEqual(await summary(page), stopped);
  assert.equal(stopped.best, 0);
});

for (const lost of ["worker.js", "twenty48-worker_bg.wasm"]) {
  test(`without ${lost} the AI plays on the page`, async t => {
    const { site, context, open } = await visitor(t);
    site.edit = (path, body) => (path.endsWith(`/${lost}`) ? null : body);
    await context.addInitScript(countWorkerReports);
    const page = await open("?ai=1");
    await until(() => summary(page), it => it.moves >= 10);
    assert.equal(await page.evaluate(() => reports), 0);
  });
}

test("on a phone a swipe moves the tiles and nothing else", async t => {
  const { context, open } = await visitor(t, PHONE);
  const page = await open("?position=4x4:0000010000000000&seed=3");
  const screen = await context.newCDPSession(page);
  const touch = async (...points) => {
    const send = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, [x, y]] of points.entries()) await send(index ? "touchMove" : "touchStart", [{ x, y }]);
    await send("touchEnd", []);
    await frames(page);
  };
  const newButton = [45, 805];
  for (const [index, [points, direction]] of [
    [[[200, 400], [180, 400], [160, 402]], "left"],
    [[[200, 30], [200, 200], [200, 700]], "down"],
    [[[2, 400], [100, 400], [380, 400]], "right"],
    [[[200, 700], [200, 660]], "up"],
    [[[55, 700], [55, 760], newButton], "down"],
  ].entries()) {
    await touch(...points);
    assert.equal((await summary(page)).moves, index + 1);
    assert.match(await announcement(page), new RegExp(`^Moved ${direction}`));
  }
  await touch(newButton, [55, 700], [55, 400]);
  assert.equal((await summary(page)).moves, 5);
  const view = await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, document.querySelector("canvas").width]);
  assert.deepEqual(view, [0, 0, 1, 2 * 390]);

  await touch([120, 805]);
  assert.equal((await summary(page)).moves, 4);
  await touch(newButton);
  assert.equal((await summary(page)).moves, 0);
});

test("sound starts with the first move, and mute silences it", async t => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds++;
      start.call(this);
    };
  });
  const page = await open("?position=4x4:0000010000000000");
  await type(page, "a");
  await until(() => page.evaluate(() => sounds), 1);
  await type(page, "md");
  assert.equal((await summary(page)).moves, 2);
  assert.equal(await page.evaluate(() => sounds), 1);
});

test("a dropped skin is worn and kept, and a faulty one is refused with its line", async t => {
  const page = await (await visitor(t)).open();
  const drop = text =>
    page.evaluate(text => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.ron"));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, text);
  const colour = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await drop('(colours: {page: "#010203"})');
  await until(colour, "rgb(1, 2, 3)");
  await drop('(\ncolours: {page: "blue"})');
  await until(() => announcement(page), it => it.includes("line 2"));
  await reload(page);
  assert.equal(await colour(), "rgb(1, 2, 3)");
});

test("after WebGL's context is lost the game draws again, and plays no move unseen", async t => {
  const page = await (await visitor(t, { reducedMotion: "reduce" })).open("?position=4x4:0000010000000000&seed=3");
  const picture = () => page.screenshot({ clip: { x: 350, y: 200, width: 300, height: 300 } });
  for (const key of "ad") {
    const [before, drawn] = [await position(page), await picture()];
    await page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const lost = new Promise(resolve => canvas.addEventListener("webglcontextlost", resolve));
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
      await lost;
      await new Promise(setTimeout);
      for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key: "ArrowDown" }));
    });
    await started(page);
    await until(picture, it => it.equals(drawn));
    assert.equal(await position(page), before);
    await type(page, key);
    assert.notEqual(await position(page), before);
    await until(async () => [await picture(), await frames(page), await picture()], ([a, , b]) => a.equals(b));
  }
});
