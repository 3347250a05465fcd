// Text to words, with one spelling for what looks or means the same.

import { isEnding } from "./stems";

export interface Word {
  text: string;
  /** As it is written. */
  raw: string;
  start: number;
  end: number;
}

// A number, a Bengali word or any other word or name. A change of script ends a word: histogramএর.
const WORD =
  /[0-9০-৯]+(?:[.,][0-9০-৯]+)*|[\u0980-\u09e3\u09f0\u09f1](?:[\u0980-\u09e3\u09f0\u09f1\u00ad]|\u200c|\u200d)*|[\p{sc=Latin}\p{sc=Greek}](?:_*[\p{sc=Latin}\p{sc=Greek}0-9])*/gu;
const JOINT = /^[-‐‑–'’]?$/;

// Keyboards and old converters build these letters from parts that Unicode does not equate.
const LOOKALIKES: [string, string][] = [
  ["ত\u09cd\u200d", "ৎ"],
  ["অ\u09be", "আ"],
  ["ব\u09bc", "র"],
  ["\u09f0", "র"],
];

export function normalize(word: string): string {
  let text = word.normalize("NFKC").toLowerCase();
  for (const [parts, letter] of LOOKALIKES) text = text.replaceAll(parts, letter);
  return text
    .replace(/[,\u00ad]|\u200c|\u200d/g, "")
    .replace(/[০-৯]/g, (digit) => String("০১২৩৪৫৬৭৮৯".indexOf(digit)));
}

// A course repeats its words so often that this saves most of the indexing time.
const normalized = new Map<string, string>();

/** The words of `source`, without the endings that hang on others: KDE-র, ১০টি, Scott's. */
export function split(source: string): Word[] {
  const words: Word[] = [];
  for (const { 0: raw, index: start } of source.matchAll(WORD)) {
    const text = normalized.get(raw) ?? normalize(raw);
    normalized.set(raw, text);
    const last = words.at(-1);
    const hangs = last && isEnding(text) && JOINT.test(source.slice(last.end, start));
    if (!hangs) words.push({ text, raw, start, end: start + raw.length });
  }
  return words;
}

export const texts = (source: string): string[] => split(source).map((word) => word.text);

const NAME_JOINT = /_+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;

/** The words that a name in code is made of: gaussian_kde, KernelDensity. None for a plain word. */
export function nameParts(raw: string): string[] {
  return /.[_A-Z]/.test(raw) && NAME_JOINT.test(raw) ? raw.split(NAME_JOINT).map(normalize) : [];
}
