// The part of a section to show, cut and marked only between words so that no conjunct breaks.

import { stems } from "./stems";
import { split } from "./words";

export type Excerpt = { text: string; marked: boolean }[];

const WORDS_BEFORE = 5;
const WORDS_SHOWN = 24;

const matchOf = (word: string, matched: string[]) => stems(word).find((s) => matched.includes(s));

export function highlight(text: string, matched: string[]): Excerpt {
  const pieces: Excerpt = [];
  let done = 0;
  for (const { text: word, start, end } of split(text)) {
    if (!matchOf(word, matched)) continue;
    pieces.push({ text: text.slice(done, start), marked: false });
    pieces.push({ text: text.slice(start, end), marked: true });
    done = end;
  }
  return [...pieces, { text: text.slice(done), marked: false }];
}

/** The first stretch of `text` that holds the most different matches. */
export function excerpt(text: string, matched: string[]): Excerpt {
  const words = split(text);
  const matches = words.map((word) => matchOf(word.text, matched));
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
