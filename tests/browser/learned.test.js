import assert from "node:assert/strict";
import { test } from "node:test";
import { type, visitor } from "./chromium.js";
import { summary, until } from "./site.js";

const playing = (page, engine) =>
  until(() => page.locator("#summary").textContent(), text => text.includes(`${engine} engine`));
const downloads = site => site.requests.filter(path => path.endsWith(".net"));

test("the weights come when the AI is first wanted, play, and stay for offline", async t => {
  const { site, open } = await visitor(t);
  const page = await open();
  await until(() => page.evaluate(() => !!navigator.serviceWorker.controller));
  assert.deepEqual(downloads(site), []);
  await type(page, "p");
  await playing(page, "Neural");
  assert.match(downloads(site).join(), /^\/weights\/4x4-\d+\.net$/);

  await page.close();
  site.close();
  await playing(await open("?ai=1"), "Neural");
});

test("the endgame's weights come only when a game nears it", async t => {
  const { site, open } = await visitor(t);
  await open("?position=ed00000000000011&seed=1&ai=1");
  await until(() => downloads(site).length, 2);
  assert.match(downloads(site).join(), /^\/weights\/4x4-\d+\.net,\/weights\/4x4-endgame-\d+\.net$/);
});

test("3×4 fetches its own network and no other", async t => {
  const { site, open } = await visitor(t);
  await playing(await open("?size=3x4&seed=1&ai=1"), "Neural");
  assert.match(downloads(site).join(), /^\/weights\/3x4-\d+\.net$/);
});

const faults = { missing: () => null, damaged: body => body.fill(0, 5000, 5010) };
for (const [name, fault] of Object.entries(faults)) {
  test(`while the weights are ${name} the classic engine plays, and a later run tries again`, async t => {
    const { site, open } = await visitor(t);
    site.edit = (path, body) => (path.endsWith(".net") ? fault(body) : body);
    const page = await open("?seed=1&ai=1");
    await until(() => downloads(site).length, 1);
    const { moves } = await summary(page);
    await until(() => summary(page), it => it.moves > moves + 10);
    await playing(page, "Hand-tuned");
    assert.equal(downloads(site).length, 1);

    site.edit = (path, body) => body;
    await type(page, "pp");
    await playing(page, "Neural");
  });
}
