// What a word may be without its ending. Two words match when they share a stem.
//
// Spelling cannot tell an ending from the end of a word (নমুনার, আকার), so a word keeps every
// reading instead of one guess. No vowel sign but the locative ে is ever removed.

import { verbOf } from "./verbs";

const EMPHASIS = [/[ইও]$/];
// The bare র, য় and তে follow only a vowel.
const CASES = [/(?<=[া-ৌঅ-ঔ])(?:র|য়|তে|য়ে|য়ের)$/, /(?:ের|এর|য়ের)$/, /ে$/, /(?:কে|েতে|দের|ভাবে)$/];
const NUMBERS = [/(?:টি|টা|টুকু|খানা|গুলো|গুলি|গুলা|সমূহ)$/, /(?<=[া-ৌ])রা$/, /েরা$/];
const ENGLISH: [RegExp, string][] = [
  [/(?<![su])s$/, ""],
  [/(?<=[sxz]|[cs]h)es$/, ""],
  [/ies$/, "y"],
  [/(?:ing|ed)$/, ""],
  [/(?:ing|ed)$/, "e"],
  [/(.)\1(?:ing|ed)$/, "$1"],
  // The verb behind a noun or an adverb: estimation, selection, normalization, randomly.
  [/(?<=...[ts])ions?$/, "e"],
  [/(?<=...[cp]t)ions?$/, ""],
  [/(?<=...at)ors?$/, "e"],
  [/(?<=..i[sz])ations?$/, "e"],
  [/(?<=.{4})ly$/, ""],
  [/(?<=.{4})ence$/, "ent"],
  [/(?<=...i)s(?=e[ds]?$|ing$|ations?$)/, "z"],
];
const ENDING =
  /^(?=.)(?:টি|টা|টুকু|খানা|গুলো|গুলি|গুলা|সমূহ)?(?:[এে]?র|[এে]|য়|য়ের?|[এে]?তে|কে|দের|[এে]?রা|ভাবে)?[ইও]?$/;
// Common words that only look like a shorter one with an ending.
const WHOLE = new Set("মানে করে বলে ধরে চলে থেকে থাকে পারে হলে ফলে সালে".split(" "));
const SYLLABLE = /[অ-ঔ]|(?<!্)[ক-হ]/g;

export const isEnding = (word: string): boolean => word === "s" || ENDING.test(word);
export const isEnglish = (word: string): boolean => /^[a-z]/.test(word);

const known = new Map<string, string[]>();

/** The word itself comes first. */
export function stems(word: string): string[] {
  let found = known.get(word);
  if (!found) {
    found = [...new Set([word, ...(isEnglish(word) ? english(word) : bengali(word))])];
    known.set(word, found);
  }
  return found;
}

function english(word: string): string[] {
  return ENGLISH.map(([ending, rest]) => word.replace(ending, rest)).filter((s) => s.length >= 3);
}

function bengali(word: string): string[] {
  let readings = [word];
  for (const endings of [EMPHASIS, CASES, NUMBERS]) {
    const shorter = readings
      .filter((reading) => !WHOLE.has(reading))
      .flatMap((reading) => endings.map((ending) => reading.replace(ending, "")));
    readings = [...new Set([...readings, ...shorter.filter(canStand)])];
  }
  return [...readings, ...readings.flatMap(verbOf)];
}

/** মাটি is not মা with an ending, nor is ঘণ্টা ঘণ্ with one. */
function canStand(stem: string): boolean {
  return !stem.endsWith("্") && (stem.match(SYLLABLE)?.length ?? 0) >= 2;
}
