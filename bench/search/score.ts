// Scores a file of questions against a built site's search index, and lists the misses.
//
//   node --import ./tests/web/loader.mjs bench/search/score.ts INDEX QUESTIONS [--totals]
//
// A line of QUESTIONS is a query, a tab, and the sections that answer it, with spaces between.

import { readFileSync } from "node:fs";
import { createSearch } from "../../build_scripts/web/site/search/search";

const PLACES = 3;

const [indexPath, questionsPath, option] = process.argv.slice(2);
const index = JSON.parse(readFileSync(indexPath, "utf8"));
const search = await createSearch(index);
const sections = new Set(
  index.pages.flatMap(({ url, sections }) =>
    sections.map(({ anchor }) => (anchor ? `${url}#${anchor}` : url)),
  ),
);

const lines = readFileSync(questionsPath, "utf8").split("\n");
const places = lines.filter((line) => line.trim()).map(placeOfAnswer);
const within = (last) => places.filter((place) => place > 0 && place <= last).length;
console.log(JSON.stringify({ asked: places.length, first: within(1), firstThree: within(PLACES) }));

/** Counts from 1. It is 0 if no answer is listed. */
function placeOfAnswer(line) {
  const [query, answers = ""] = line.split("\t");
  // The home page's own address is empty.
  const wanted = answers
    .trim()
    .split(/ +/)
    .map((answer) => answer.replace(/^\.\//, ""));
  if (!answers.trim() || !wanted.some((answer) => sections.has(answer))) {
    throw new Error(`${questionsPath}: this line names no section of the site: ${line}`);
  }
  const found = search(query).hits.map(({ url }) => url);
  const place = found.findIndex((url) => wanted.includes(url)) + 1;
  if (option !== "--totals" && (place === 0 || place > PLACES)) {
    const instead = found.slice(0, PLACES).join(" ");
    console.log(`${query}\twanted ${answers.trim()}\tplace ${place || "none"}\tgot ${instead}`);
  }
  return place;
}
