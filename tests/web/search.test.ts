import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearch } from "../../build_scripts/web/site/search/search";

const section = (anchor, title, text, code = "") => ({
  anchor,
  title,
  text,
  code,
  level: 2,
  bold: "",
  links: [],
});
const SECTIONS = [
  section("trees", "Decision tree", "গাছের গভীরতা বাছুন।"),
  section("forest", "বন", "অনেক গাছ মিলে ভোট দেয়।", "RandomForestClassifier fit"),
  section("again", "আবার", "আগের কোড।", "RandomForestClassifier n_estimators"),
  section("other", "অন্য কথা", "একটি নমুনা নিন। এটি কীভাবে হয়, তার পদ্ধতি আছে।"),
];
const search = await createSearch({
  pages: [{ url: "", title: "পাঠ", sections: SECTIONS }],
  terms: [],
  glossary: null,
  outcomes: { found: "#", mixed: "# #", partial: "#", none: "" },
});
const anchors = (query) => search(query).hits.map(({ url }) => url.slice(1));

test("one more word does not drop the section that has the rest", () => {
  for (const word of ["algorithm", "পদ্ধতি", "কীভাবে", "zebra"]) {
    assert.equal(anchors(`decision tree ${word}`)[0], "trees", word);
  }
  assert.equal(search("decision tree zebra").status, "partial");
});

test("a name in code leads to its first use, whole or by its parts", () => {
  for (const query of ["RandomForestClassifier", "randomforestclassifier", "random forest"]) {
    assert.deepEqual(anchors(query), ["forest", "again"], query);
  }
  assert.deepEqual(anchors("n_estimators"), ["again"]);
});

test("a verb is found in any form, and a word by its sound", () => {
  for (const query of ["বাছব", "বেছে", "গভিরতা"]) assert.deepEqual(anchors(query), ["trees"], query);
});

test("any query gives each section once, with its own title and text", () => {
  const pieces = [..."গাছ বনের্ি-_.(*\\#$'", "tree", "Forest", "নমুনা", "\u200d", "১", "__proto__"];
  let seed = 7;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  const joined = (excerpt) => excerpt.map(({ text }) => text).join("");
  let listed = 0;
  for (let round = 0; round < 500; round++) {
    const { hits } = search(Array.from({ length: 1 + (round % 9) }, pick).join(""));
    assert.equal(new Set(hits.map(({ url }) => url)).size, hits.length);
    for (const hit of hits) {
      const written = SECTIONS.find(({ anchor }) => hit.url === `#${anchor}`);
      const { title, text } = hit.describe();
      assert.equal(joined(title), written.title);
      assert.ok(written.text.endsWith(joined(text).split(/· |… /).at(-1)));
      listed++;
    }
  }
  assert.ok(listed > 50);
});
