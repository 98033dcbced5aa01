import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("all of the page's code is at most 2.0 MB gzipped", t => {
  const dist = new URL("../../dist/", import.meta.url);
  const code = readdirSync(dist, { recursive: true }).filter(name => /\.(wasm|js|html)$/.test(name));
  const bytes = code.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, dist))).length, 0);
  t.diagnostic(`${bytes} bytes in ${code.length} files`);
  assert.ok(code.some(name => name.endsWith(".wasm")) && bytes <= 2_000_000);
});
