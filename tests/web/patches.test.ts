import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { applyPatches } from "../../build_scripts/web/engine/pyodide/patches.mjs";

test("a patch must apply exactly once", () => {
  const patched = (text) => applyPatches("x", text, [["a", "b"]]);
  assert.equal(patched("a"), "b");
  assert.throws(() => patched(""), { message: "a patch applies 0 times to x: a" });
  assert.throws(() => patched("aa"), { message: "a patch applies 2 times to x: a" });
});

test("the patch that clears a field of the linker's fails if that field moves", () => {
  const name = "pyodide.asm.mjs";
  const path = `${import.meta.dirname}/../../build_scripts/web/node_modules/pyodide/${name}`;
  const source = readFileSync(path, "utf8");
  assert.match(applyPatches(name, source), /_free\(data\);HEAPU32\[handle\+28>/);
  assert.throws(() => applyPatches(name, source.replaceAll("handle+28", "handle+24")), /0 times/);
});
