import assert from "node:assert/strict";
import { test } from "node:test";
import { stems } from "../../build_scripts/web/site/search/stems";
import { normalize, texts } from "../../build_scripts/web/site/search/words";

const stemsOf = (word) => stems(normalize(word));
const meet = (one, other) => stemsOf(one).some((stem) => stemsOf(other).includes(stem));

test("a noun meets itself under every number, case and emphasis", () => {
  const forms = {
    নমুনা: ["র", "য়", "তে", "কে", "টি", "টির", "গুলো", "গুলোর", "গুলোতে"],
    ঘনত্ব: ["ের", "ে", "কে", "টা", "গুলির"],
  };
  for (const [noun, endings] of Object.entries(forms)) {
    for (const form of endings.flatMap((ending) => ["", "ই", "ও"].map((last) => ending + last))) {
      assert.ok(stemsOf(noun + form).includes(noun), noun + form);
    }
  }
});

for (const [one, other, expected] of [
  ["histograms", "histogram", true],
  ["densities", "density", true],
  ["fitting", "fit", true],
  ["estimated", "estimate", true],
  ["classes", "class", true],
  ["ভুল", "ভাল", false],
  ["মাটি", "মা", false],
  ["মানে", "মান", false],
  ["loss", "los", false],
]) {
  test(`${one} ${expected ? "meets" : "does not meet"} ${other}`, () => {
    assert.equal(meet(one, other), expected);
  });
}

test("an ending that hangs on another script's word is no word", () => {
  assert.deepEqual(texts("KDE-র ১০টি Scott's histogramএর"), ["kde", "10", "scott", "histogram"]);
});
