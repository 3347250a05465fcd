// A reader's words as clauses: each is one word asked for, with every way that it may be written.

import type { Concordance } from "./concordance";
import { Lexicon } from "./lexicon";
import { isFiller, isVague } from "./question-words";
import type { Term } from "./sections";
import { isEnding, isEnglish, stems } from "./stems";
import { isTerm, type Reading, Thesaurus } from "./thesaurus";
import { split } from "./words";

export interface Clause {
  readings: Reading[];
  /** How much the word says of what is wanted. */
  weight: number;
  /** It need not stand in the answer. */
  optional: boolean;
}

/** In a Bengali question, the subject is usually the part in English. */
const WORD_WEIGHTS = { filler: 0.2, vague: 0.4, bengali: 1, english: 1.25, term: 1.3 };
/** For a glossary term that is reached through another name. */
const SECOND_HAND_WEIGHT = 0.8;
/** For the meanings of one word of a longer name: "normal" in "normal distribution". */
const INNER_NAME_WEIGHT = 0.5;

export class QueryReader {
  readonly #thesaurus: Thesaurus;
  readonly #lexicon: Lexicon;

  constructor(terms: Term[], concordance: Concordance) {
    this.#thesaurus = new Thesaurus(terms);
    this.#lexicon = new Lexicon(concordance, this.#thesaurus.vocabulary());
  }

  clauses(query: string): Clause[] {
    const words = split(query).flatMap((word) => this.#lexicon.wordsIn(word));
    const clauses = words.map((word, at): Clause => {
      if (words.length > 1 && (isFiller(word) || (at > 0 && isEnding(word)))) {
        const readings = [{ phrase: [word], weight: 1 }];
        return { readings, weight: WORD_WEIGHTS.filler, optional: true };
      }
      const kind = isVague(word) ? "vague" : isEnglish(word) ? "english" : "bengali";
      const readings = [...this.#lexicon.spellings(word)];
      return { readings, weight: WORD_WEIGHTS[kind], optional: false };
    });
    this.#addOtherNames(clauses);
    if (clauses.some(({ optional }) => !optional)) return clauses;
    return clauses.map((clause) => ({ ...clause, optional: false }));
  }

  /** A name of several words lends its meanings to each of them. */
  #addOtherNames(clauses: Clause[]): void {
    const forms = clauses.map(({ readings }) =>
      readings.flatMap(({ phrase }) => (phrase.length === 1 ? phrase.flatMap(stems) : [])),
    );
    const names = clauses.flatMap((_, start) =>
      this.#thesaurus
        .namesAt(forms.slice(start))
        .map(({ phrase, meanings }) => ({ start, end: start + phrase.length, meanings })),
    );
    for (const { start, end, meanings } of names) {
      const isInner = names.some(
        (other) =>
          other.start <= start && other.end >= end && other.end - other.start > end - start,
      );
      const all = [...meanings, ...meanings.flatMap((meaning) => this.#termsFor(meaning))];
      for (const clause of clauses.slice(start, end)) {
        clause.readings.push(...scaled(all, isInner ? INNER_NAME_WEIGHT : 1));
        if (meanings.some(isTerm)) clause.weight = WORD_WEIGHTS.term;
      }
    }
  }

  #termsFor({ phrase, weight }: Reading): Reading[] {
    return scaled(this.#thesaurus.meaningsOf(phrase).filter(isTerm), weight * SECOND_HAND_WEIGHT);
  }
}

const scaled = (readings: Reading[], factor: number): Reading[] =>
  readings.map(({ phrase, weight }) => ({ phrase, weight: weight * factor }));
