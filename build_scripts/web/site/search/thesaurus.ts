// Other names for a word or a phrase, from the course's glossary and from everyday language.

import type { Term } from "./sections";
import { stems } from "./stems";
import { SYNONYMS } from "./synonyms";
import { texts } from "./words";

/** One way to write what was asked for. `weight` is how sure it is, up to 1. */
export interface Reading {
  phrase: string[];
  weight: number;
}

export interface Name {
  phrase: string[];
  meanings: Reading[];
}

const TERM_WEIGHT = 1;
const SYNONYM_WEIGHT = 0.6;
/** A gloss is made of everyday words, which the course may use for other things too. */
const GLOSS_WEIGHT = 0.5;

/** Whether one of a name's meanings is a term of the glossary. */
export const isTerm = ({ weight }: Reading): boolean => weight === TERM_WEIGHT;

const readings = (names: string[], weight: number): Reading[] =>
  names.map((name) => ({ phrase: texts(name), weight }));

export class Thesaurus {
  readonly #byFirstWord = new Map<string, Name[]>();

  constructor(terms: Term[]) {
    for (const { english, spellings, glosses } of terms) {
      const names = readings([...english, ...spellings], TERM_WEIGHT);
      this.#add([...names, ...readings(glosses, GLOSS_WEIGHT)]);
    }
    for (const names of SYNONYMS) this.#add(readings(names, SYNONYM_WEIGHT));
  }

  /** Every word of every name. */
  vocabulary(): string[] {
    return [...this.#byFirstWord.values()].flat().flatMap(({ phrase }) => phrase);
  }

  /** The names that `words` begin with. Each of `words` is the stems that it may have. */
  namesAt(words: string[][]): Name[] {
    const names = new Set(words[0]?.flatMap((stem) => this.#byFirstWord.get(stem) ?? []));
    return [...names].filter(({ phrase }) =>
      phrase.every((word, step) => words[step]?.includes(word)),
    );
  }

  /** The other names of exactly this phrase. */
  meaningsOf(phrase: string[]): Reading[] {
    return this.namesAt(phrase.map(stems))
      .filter((name) => name.phrase.length === phrase.length)
      .flatMap(({ meanings }) => meanings);
  }

  #add(group: Reading[]): void {
    const meanings = group.filter(({ phrase }) => phrase.length > 0);
    for (const { phrase } of meanings) {
      const [first = ""] = phrase;
      this.#byFirstWord.set(first, [...(this.#byFirstWord.get(first) ?? []), { phrase, meanings }]);
    }
  }
}
