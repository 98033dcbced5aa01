// Safari's engine, as WebKitGTK has it, through WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { findBrowser, known, position, serve, started, summary, until } from "./site.js";

async function startWebKit(t) {
  // A site that is closed at once leaves a free port.
  const spare = await serve();
  spare.close();
  const options = { stdio: "ignore", detached: true, env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" } };
  const driver = spawn(findBrowser("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${new URL(spare.url).port}`], options);
  t.after(() => process.kill(-driver.pid));
  await until(() => fetch(`${spare.url}status`).catch(() => false));

  const post = async (path, body) => {
    const { value } = await (await fetch(spare.url + path, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await post("session", { capabilities: {} });
  const command = (name, body = {}) => post(`session/${sessionId}/${name}`, body);
  return {
    goto: url => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: script => command("execute/sync", { script: `return (${script})()`, args: [] }),
    type(keys) {
      const actions = [...keys].flatMap(value => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}

test("WebKit plays, reloads, opens a sheet and runs the neural AI", async t => {
  const site = await serve();
  t.after(site.close);
  const page = await startWebKit(t);
  await page.goto(`${site.url}?seed=${known.seed}`);
  await started(page);
  await page.type(known.keys);
  await until(() => position(page), known.position);

  await page.reload();
  await started(page);
  assert.equal(await position(page), known.position);
  const { moves } = await summary(page);
  await page.type("p");
  await until(() => summary(page), it => it.moves > moves + 5);
  await until(() => page.evaluate(() => document.getElementById("summary").textContent.includes("Neural engine")));

  await page.type("pe");
  await until(() => page.evaluate(() => document.activeElement.ariaLabel), "Learn");
});
