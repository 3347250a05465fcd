import assert from "node:assert/strict";
import { test } from "node:test";
import { planFor } from "../../build_scripts/web/page/python/plans";

const file = (name) => ({ name, size: 1, label: "" });
const names = (downloads) => downloads.map(({ name }) => name).join(" ");
const page = {
  worker: file("worker"),
  index: file("index"),
  phrases: file("phrases"),
  packs: ["core", "numpy", "traced", "stats", "pandas"].map(file),
  helpers: ["import numpy\ndef later():\n    import pandas\n"],
  basePlan: { modules: [], packs: [0] },
  generalPlans: [
    { modules: ["numpy"], packs: [0, 1] },
    { modules: ["scipy.stats"], packs: [0, 1, 3] },
    { modules: ["pandas"], packs: [0, 1, 4] },
  ],
};
const block = {
  code: "import shop\n",
  helpers: { "shop.py": 0 },
  data: [file("data")],
  plan: { modules: ["numpy"], packs: [0, 1, 2], atRun: [2] },
};

test("a block as written gets its own trace, in order, and nothing else", () => {
  const { modules, downloads, atRun, isGuess } = planFor(page, block, block.code);
  assert.deepEqual(
    [modules, names(downloads), names(atRun), isGuess],
    [["numpy"], "worker index core numpy traced phrases data", "traced", false],
  );
});

for (const [code, packs] of [
  ["import shop\nprint(1)", "core numpy traced"],
  ["print(1)", "core"],
  ["# import pandas\nprint('import numpy')", "core"],
  ["import numpyro", "core"],
  ["import numpy.linalg as la", "core numpy traced"],
  ["from scipy import stats", "core numpy stats"],
  ["from scipy import (\n  optimize,\n  stats as s,\n)", "core numpy stats"],
  ["import shop\nif True:\n\timport os, pandas", "core numpy traced pandas"],
]) {
  test(`an edit to ${JSON.stringify(code)} fetches ${packs}`, () => {
    const { downloads, isGuess } = planFor(page, block, code);
    assert.deepEqual([names(downloads), isGuess], [`worker index ${packs} phrases data`, true]);
  });
}
