import assert from "node:assert/strict";
import { test } from "node:test";
import { Inference } from "../../build_scripts/web/page/editor/inference.ts";

const scopes = {
  pandas: { read_csv: { signature: "(path)", gives: "pandas.DataFrame" } },
  "pandas.DataFrame": { head: { signature: "(n=5)", gives: "pandas.DataFrame" } },
  "pandas.Series": { mean: {} },
};
const at = (code: string) =>
  new Inference(code, {
    earlierCode: 'import pandas as pd\nনম্বর = pd.read_csv(\n  "a).csv")\n',
    helpers: { "shop.py": "def total(prices, vat=0):\n    return 1\n" },
    namesOf: async (top) => (top === "pandas" ? { scopes } : undefined),
  });
const offered = async (code: string) => [...((await at(code).attributes())?.keys() ?? [])];

test("attributes follow assignments, calls and indexing", async () => {
  assert.deepEqual(await offered("নম্বর.head(3).h"), ["head"]);
  assert.deepEqual(await offered('x = নম্বর["a"]\nprint(x.'), ["mean"]);
  assert.deepEqual(await offered("from shop import "), ["total"]);
});

test("what is not known offers nothing", async () => {
  assert.deepEqual(await offered("নম্বর = mystery()\nনম্বর."), []);
  assert.deepEqual(await offered("x = x\nx."), []);
});

test("the signature is of the innermost open call", async () => {
  const call = await at("import shop\nনম্বর.head(shop.total([1, len(a)], ").call();
  assert.deepEqual(call, { name: "total", signature: "(prices, vat=0)" });
});

test("half-typed code never throws", async () => {
  const pieces = [..."()[]{}.,=\n\"'# ", "pd", "নম্বর", "import ", "constructor"];
  let seed = 1;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  for (let round = 0; round < 500; round++) {
    const inference = at(Array.from({ length: 12 }, pick).join(""));
    await assert.doesNotReject(Promise.all([inference.attributes(), inference.call()]));
  }
});
