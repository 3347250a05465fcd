// Python lines text up by counting characters, but the letters of South Asia's scripts have no
// fixed width. So, in lines that are laid out as columns, each phrase gets the width of its count.

import { make } from "../../dom";

const LETTER = "[\\u0900-\\u0dff\\u200c\\u200d]";
const HAS_SCRIPT = new RegExp(LETTER);
const PHRASE = new RegExp(`${LETTER}+(?: ${LETTER}+)*`, "g");
/** Padding, or the rule between two cells. */
const GAP = /\s*[|│]\s*| {2,}|\t/g;
const CARETS = /^ *[~^]+ *$/;
/** A report can have a blank line between its head and its rows. */
const REACH = 2;

export interface Cell {
  from: number;
  to: number;
  isRightAligned: boolean;
}

/** For each line, the phrases that need a width. */
export function cellsOf(lines: string[]): Cell[][] {
  const gaps = lines.map((line) => [...line.trimEnd().matchAll(GAP)]);
  const starts = gaps.map((all) => all.map((gap) => gap.index + gap[0].length));
  const ends = lines.map((line, at) => [...gaps[at].map(({ index }) => index), line.length]);
  return lines.map((line, at) => {
    if (!HAS_SCRIPT.test(line)) return [];
    const near = (edges: number[][]) =>
      [...edges.slice(Math.max(at - REACH, 0), at), ...edges.slice(at + 1, at + 1 + REACH)].flat();
    const [nearStarts, nearEnds] = [near(starts), near(ends)];
    const isRow = starts[at].length > 0 || nearStarts.some((column) => beginsCell(line, column));
    if (!isRow) return [];
    // A cell that is full is parted from the next by a single space.
    const partedAt = (column: number) =>
      nearStarts.includes(column + 1) || nearEnds.includes(column);
    const parted = line.replace(/ /g, (space, column) => (partedAt(column) ? "\0" : space));
    return [...parted.matchAll(PHRASE)].map(({ index: from, 0: phrase }) => {
      const to = from + phrase.length;
      const votes = (edges: number[], column: number) =>
        edges.filter((edge) => edge === column).length;
      const isRightAligned = from > 0 && votes(nearEnds, to) > votes(nearStarts, from);
      return { from, to, isRightAligned };
    });
  });
}

function beginsCell(line: string, column: number): boolean {
  const [before, here] = [line[column - 1] ?? "", line[column] ?? " "];
  const isEdge = before === " " || HAS_SCRIPT.test(before) !== HAS_SCRIPT.test(here);
  return here !== " " && isEdge && HAS_SCRIPT.test(line.slice(0, column));
}

/** The box keeps its text, character for character. */
export function alignColumns(box: HTMLElement): void {
  const text = box.textContent ?? "";
  if (!HAS_SCRIPT.test(text) && !text.includes("^")) return;
  const lines = text.split("\n");
  const pieces = document.createDocumentFragment();
  const cells = cellsOf(lines);
  for (const [at, line] of lines.entries()) {
    if (CARETS.test(lines[at + 1] ?? "")) pieces.append(whole([line]));
    else if (at && CARETS.test(line)) pieces.append(caretsUnder(lines[at - 1], line));
    else pieces.append(...withCells(line, cells[at], padded));
    if (at + 1 < lines.length) pieces.append("\n");
  }
  pieces.normalize();
  box.firstElementChild?.replaceChildren(pieces);
}

function withCells(line: string, cells: Cell[], box: (text: string, cell: Cell) => Node) {
  const parts = cells.flatMap((cell, at) => [
    line.slice(cells[at - 1]?.to ?? 0, cell.from),
    box(line.slice(cell.from, cell.to), cell),
  ]);
  return [...parts, line.slice(cells.at(-1)?.to ?? 0)];
}

function padded(text: string, { isRightAligned }: Cell): HTMLElement {
  const cell = make("span", { className: isRightAligned ? "ps-cell ps-right" : "ps-cell" }, text);
  cell.style.width = `${text.length}ch`;
  return cell;
}

/** Wrapped, a line and the carets under it would no longer meet. */
const whole = (parts: (Node | string)[]) => make("span", { className: "ps-whole" }, ...parts);

/** Padding in code would look like a space of the reader's, so the carets give way instead. */
function caretsUnder(code: string, carets: string): HTMLElement {
  const cells = [...code.matchAll(PHRASE)].map(({ index: from, 0: phrase }) => ({
    from,
    to: from + phrase.length,
    isRightAligned: false,
  }));
  function asWideAsCode(text: string, { from, to }: Cell): HTMLElement {
    const cell = make("span", { className: "ps-under" }, make("span", {}, text));
    cell.dataset.above = code.slice(from, to);
    return cell;
  }
  return whole(withCells(carets, cells, asWideAsCode));
}
