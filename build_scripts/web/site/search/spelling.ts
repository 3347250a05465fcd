// The known words that an unknown one may be: half typed, mistyped, or spelt by ear.

import { isEnglish, stems } from "./stems";

// Letters that sound alike, and signs that are hardly heard.
const ALIKE: [RegExp, string][] = [
  [/ঁ|্$/g, ""],
  [/ী/g, "ি"],
  [/ূ/g, "ু"],
  [/ঈ/g, "ই"],
  [/ঊ/g, "উ"],
  [/ণ|ঞ(?=্)/g, "ন"],
  [/[শষ]/g, "স"],
  [/[ডঢ]়/g, "র"],
  [/ৃ/g, "্রি"],
  [/ঙ্?/g, "ং"],
  [/ৎ/g, "ত"],
  [/ক্স(?=[^্])/g, "ক্খ"],
  [/্যা/g, "া"],
  [/্[যব]/g, ""],
  [/য(?!়)/g, "জ"],
  [/(.)্\1/g, "$1"],
  [/(?<=....)ো$/g, ""],
];
// In a shorter word, one changed letter makes another word: ভুল, ভাল.
const SHORTEST_MISTYPED = { english: 5, bengali: 6 };
const SHORTEST_TWICE_MISTYPED = 9;
const SHORTEST_BENGALI_BEGINNING = 4;
const MOST_COMPLETIONS = 20;

const byEar = (word: string) => ALIKE.reduce((text, [from, to]) => text.replace(from, to), word);

export class Speller {
  readonly #english: string[];
  readonly #bengali: string[];
  #sounds: Map<string, string> | undefined;

  constructor(known: string[]) {
    this.#english = known.filter(isEnglish);
    this.#bengali = known.filter((word) => /^[অ-হ]/.test(word));
  }

  /** Bengali words that sound the same: নমূনা is নমুনা. */
  soundalikes(word: string): string[] {
    if (isEnglish(word)) return [];
    const wanted = new Set(stems(word).map(byEar));
    return [...this.#bengaliSounds()]
      .filter(([, sound]) => wanted.has(sound))
      .map(([known]) => known);
  }

  completions(word: string): string[] {
    if (!isEnglish(word) && word.length < SHORTEST_BENGALI_BEGINNING) return [];
    return (isEnglish(word) ? this.#english : this.#bengali)
      .filter((known) => known.startsWith(word))
      .sort((a, b) => a.length - b.length)
      .slice(0, MOST_COMPLETIONS);
  }

  /** The words that are the fewest slips of the finger away. */
  corrections(word: string): string[] {
    const english = isEnglish(word);
    const shortest = SHORTEST_MISTYPED[english ? "english" : "bengali"];
    const typed = stems(word)
      .filter((stem) => stem.length >= shortest)
      .map(byEar);
    // The first letter is seldom the mistyped one, and trusting it avoids many false friends.
    const candidates = (english ? this.#english : this.#bengali).filter(
      (known) => known[0] === word[0],
    );
    const soundOf = (known: string) => (english ? known : (this.#bengaliSounds().get(known) ?? ""));
    for (const slips of word.length >= SHORTEST_TWICE_MISTYPED ? [1, 2] : [1]) {
      const found = candidates.filter((known) =>
        typed.some((stem) => isWithin(slips, stem, soundOf(known))),
      );
      if (found.length > 0) return found;
    }
    return [];
  }

  #bengaliSounds(): Map<string, string> {
    this.#sounds ??= new Map(this.#bengali.map((word) => [word, byEar(word)]));
    return this.#sounds;
  }
}

/** A slip adds, drops or changes a letter, or swaps two. */
function isWithin(slips: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (slips === 0 || Math.abs(one.length - other.length) > slips) return false;
  let same = 0;
  while (one[same] === other[same]) same++;
  const after = (skipOne: number, skipOther: number) =>
    isWithin(slips - 1, one.slice(same + skipOne), other.slice(same + skipOther));
  const swapped = one[same] === other[same + 1] && one[same + 1] === other[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}
