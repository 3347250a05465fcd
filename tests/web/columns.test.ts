import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf } from "../../build_scripts/web/page/block/columns.ts";

const phrases = (...lines: string[]) =>
  cellsOf(lines).map((cells, at) => cells.map(({ from, to }) => lines[at].slice(from, to)));

test("a sentence keeps its own widths", () => {
  assert.deepEqual(phrases("গড় নম্বর: 5", "মোট ছাত্র আছে 30 জন"), [[], []]);
});

test("a full cell is parted from the next by one space", () => {
  assert.deepEqual(phrases("কলম খাতা", "ab  cd", "a   c")[0], ["কলম", "খাতা"]);
});

test("a head over right-aligned numbers is right-aligned", () => {
  const [head] = cellsOf(["নাম    গণিত", "ab       81", "c         5"]);
  assert.deepEqual(
    head.map(({ isRightAligned }) => isRightAligned),
    [false, true],
  );
});

test("cells never overlap or leave their line", () => {
  const pieces = ["কখ", " ", "  ", "7", "|", "\n", "^"];
  let seed = 1;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  for (let round = 0; round < 300; round++) {
    const lines = Array.from({ length: 30 }, pick).join("").split("\n");
    for (const [at, cells] of cellsOf(lines).entries()) {
      const edges = [0, ...cells.flatMap(({ from, to }) => [from, to]), lines[at].length];
      assert.deepEqual(
        edges,
        edges.toSorted((a, b) => a - b),
      );
    }
  }
});
