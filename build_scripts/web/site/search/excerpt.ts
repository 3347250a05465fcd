// The part of a section to show, cut and marked only between words so that no conjunct breaks.

import type { Fields } from "./sections";
import { nameParts, split, type Word } from "./words";

export type Excerpt = { text: string; marked: boolean }[];

const WORDS_BEFORE = 5;
const WORDS_SHOWN = 24;
const NAMES_SHOWN = 3;

function matchOf({ text, raw }: Word, matched: Set<string>): string | undefined {
  return [text, ...nameParts(raw)].find((word) => matched.has(word));
}

const matchesIn = (text: string, matched: Set<string>) =>
  split(text).map((word) => matchOf(word, matched));

export function highlight(text: string, matched: Set<string>): Excerpt {
  const pieces: Excerpt = [];
  let done = 0;
  for (const word of split(text)) {
    if (!matchOf(word, matched)) continue;
    pieces.push({ text: text.slice(done, word.start), marked: false });
    pieces.push({ text: word.raw, marked: true });
    done = word.end;
  }
  return [...pieces, { text: text.slice(done), marked: false }];
}

/** The names in a section's code that match where its prose does not, to show why it is listed. */
export function matchingNames(fields: Fields, matched: Set<string>): Excerpt {
  const inProse = new Set(matchesIn(`${fields.title} ${fields.text}`, matched));
  const names = split(`${fields.newCode} ${fields.code}`).filter((name) => {
    const match = matchOf(name, matched);
    return match && !inProse.has(match);
  });
  return [...new Set(names.map(({ raw }) => raw))].slice(0, NAMES_SHOWN).flatMap((name) => [
    { text: name, marked: true },
    { text: " · ", marked: false },
  ]);
}

/** The first stretch of `text` that holds the most different matches. */
export function excerpt(text: string, matched: Set<string>): Excerpt {
  const words = split(text);
  const matches = words.map((word) => matchOf(word, matched));
  let first = 0;
  let most = 0;
  matches.forEach((match, index) => {
    if (!match) return;
    const from = Math.max(0, index - WORDS_BEFORE);
    const count = new Set(matches.slice(from, from + WORDS_SHOWN).filter(Boolean)).size;
    if (count > most) [first, most] = [from, count];
  });
  const end = words[first + WORDS_SHOWN]?.start;
  const shown = text.slice(first > 0 ? words[first]?.start : 0, end);
  return highlight(`${first > 0 ? "… " : ""}${shown.trim()}${end ? "…" : ""}`, matched);
}
