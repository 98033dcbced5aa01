import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const dist = new URL("../../dist/", import.meta.url);
const files = pattern => readdirSync(dist, { recursive: true }).filter(name => pattern.test(name));
const gzipped = name => gzipSync(readFileSync(new URL(name, dist))).length;

test("all of the page's code, with any language's messages, is at most 1.8 MB gzipped", t => {
  const code = files(/\.(wasm|js|html)$/);
  const bytes = code.reduce((sum, name) => sum + gzipped(name), 0);
  const messages = Math.max(...files(/\.ftl$/).map(gzipped));
  t.diagnostic(`${bytes} bytes in ${code.length} files, and up to ${messages} of messages`);
  assert.ok(code.some(name => name.endsWith(".wasm")) && messages > 0 && bytes + messages <= 1_800_000);
});
