// The words that search knows, and which of them a typed word stands for.

import type { Concordance } from "./concordance";
import { englishPatterns } from "./loanwords";
import { Speller } from "./spelling";
import { isEnglish, stems } from "./stems";
import type { Reading } from "./thesaurus";
import { verbOf } from "./verbs";
import { nameParts, type Word } from "./words";

const GUESS_WEIGHT = 0.8;
/** A shorter Bengali word resembles some English one by chance. */
const SHORTEST_LOANWORD = 4;
const PREFIX = /^(?:over|under|non|un|re|pre|sub|multi|অতি|বহু|পুনঃ|অ)(?=.{4})/;

export class Lexicon {
  readonly #concordance: Concordance;
  readonly #known: Set<string>;
  readonly #english: string[];
  readonly #speller: Speller;
  /** Each key press asks again for all the words before it. */
  readonly #remembered = new Map<string, Reading[]>();

  /** `otherWords` are not in the course, but lead to words that are. */
  constructor(concordance: Concordance, otherWords: string[]) {
    this.#concordance = concordance;
    this.#known = new Set([...concordance.vocabulary(), ...otherWords]);
    this.#english = [...this.#known].filter(isEnglish);
    this.#speller = new Speller([...this.#known]);
  }

  /** A name from code that the course lacks is looked for by its parts. */
  wordsIn({ text, raw }: Word): string[] {
    const parts = nameParts(raw);
    return parts.length === 0 || this.spellings(text).length > 0 ? [text] : parts;
  }

  spellings(word: string): readonly Reading[] {
    const readings = this.#remembered.get(word) ?? this.#lookUp(word);
    this.#remembered.set(word, readings);
    return readings;
  }

  #lookUp(word: string): Reading[] {
    const isKnown = stems(word).some((stem) => this.#known.has(stem));
    const isNative = isKnown && (word.length < SHORTEST_LOANWORD || verbOf(word).length > 0);
    const sure = [
      ...(isKnown ? [word] : this.#speller.soundalikes(word)),
      ...(isNative ? [] : this.#borrowedFrom(word)),
    ];
    if (sure.length > 0) return sure.map((spelling) => ({ phrase: [spelling], weight: 1 }));
    const phrases = this.#runTogetherIn(word);
    if (phrases.length > 0) return phrases.map((phrase) => ({ phrase, weight: 1 }));
    const guesses = [...this.#speller.completions(word), ...this.#speller.corrections(word)];
    if (guesses.length === 0) guesses.push(...this.#withoutPrefix(word));
    return guesses.map((guess) => ({ phrase: [guess], weight: GUESS_WEIGHT }));
  }

  /** The phrases of the course that `word` runs together: kmeans is k-means. */
  #runTogetherIn(word: string): string[][] {
    return [...word]
      .map((_, cut) => [word.slice(0, cut), word.slice(cut)])
      .filter((phrase) => phrase.every((part) => this.#known.has(part)))
      .filter((phrase) => this.#concordance.find(phrase).length > 0);
  }

  /** The known word behind a prefix: smoothing for oversmoothing. */
  #withoutPrefix(word: string): string[] {
    const rest = word.replace(PREFIX, "");
    return rest !== word && stems(rest).some((stem) => this.#known.has(stem)) ? [rest] : [];
  }

  #borrowedFrom(word: string): string[] {
    const patterns = stems(word).flatMap(englishPatterns);
    return this.#english.filter((english) => patterns.some((pattern) => pattern.test(english)));
  }
}
