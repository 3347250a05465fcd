// A reader's words as alternatives: each clause is one thing asked for, in any of its names.

import type { Query } from "minisearch";
import { englishPatterns } from "./loanwords";
import { isEnding, isEnglish, stems } from "./stems";
import { texts } from "./words";

/** A glossary entry, as bengali/glossary.py writes it. */
export interface Term {
  english: string[];
  spellings: string[];
  glosses: string[];
}

interface Alias {
  name: string[];
  meanings: string[][];
}

// They make a question of a query, and need not stand in the answer.
const FILLERS = new Set(
  texts(`কী কি কেন কীভাবে কিভাবে কখন কোন কোনটা কোথায় কত কাকে কেমন বলে মানে হয় হলে হবে করে করব করবো
    করা করতে যায় আছে আর এবং বা ও না যে এই একটি জন্য দিয়ে থেকে বনাম আমার আমি
    a an and are do does for how in is of or the to vs what when why with`),
);

export class QueryReader {
  readonly #aliases: Alias[];
  readonly #vocabulary: Set<string>;
  readonly #english: string[];

  /** `vocabulary` holds every stem in the index. */
  constructor(terms: Term[], vocabulary: Set<string>) {
    this.#vocabulary = vocabulary;
    this.#english = [...vocabulary].filter(isEnglish);
    this.#aliases = terms
      .flatMap(({ english, spellings, glosses }) => {
        // A gloss is made of everyday words, so it leads to the term but not the other way.
        const meanings = [...english, ...spellings].map(texts);
        return [...english, ...spellings, ...glosses].map((n) => ({ name: texts(n), meanings }));
      })
      .filter(({ name }) => name.length > 0);
  }

  clauses(query: string): Query[] {
    const words = texts(query);
    const clauses: Query[] = [];
    const fillers: Query[] = [];
    for (let at = 0; at < words.length; ) {
      const aliases = this.#longestAliases(words.slice(at));
      const phrase = words.slice(at, at + (aliases[0]?.name.length ?? 1));
      const meanings = new Map(aliases.flatMap((a) => a.meanings).map((m) => [m.join(" "), m]));
      meanings.delete(phrase.join(" "));
      const clause = any([
        all(phrase.map((word) => this.#readings(word))),
        ...[...meanings.values()].map((meaning) => all(meaning.map((word) => any(stems(word))))),
      ]);
      const isFiller = phrase.every((word) => FILLERS.has(word) || (at > 0 && isEnding(word)));
      (isFiller ? fillers : clauses).push(clause);
      at += phrase.length;
    }
    return clauses.length > 0 ? clauses : fillers;
  }

  #longestAliases(words: string[]): Alias[] {
    const found = this.#aliases.filter(({ name }) =>
      name.every((part, index) => stems(words[index] ?? "").includes(part)),
    );
    const longest = Math.max(...found.map(({ name }) => name.length));
    return found.filter(({ name }) => name.length === longest);
  }

  #readings(word: string): Query {
    const forms = stems(word).filter((stem) => this.#vocabulary.has(stem));
    // A short Bengali word resembles some English one by chance.
    const isPlain = forms.length > 0 && word.length < 4;
    const readings = new Set([...forms, ...(isPlain ? [] : this.#borrowedFrom(word))]);
    return readings.size > 0 ? any([...readings]) : guess(word);
  }

  #borrowedFrom(word: string): string[] {
    const patterns = stems(word).flatMap(englishPatterns);
    return this.#english.filter((english) => patterns.some((pattern) => pattern.test(english)));
  }
}

/** An unknown word is half typed or mistyped. One changed Bengali letter is another word. */
function guess(word: string): Query {
  return isEnglish(word)
    ? { queries: [word], prefix: true, fuzzy: word.length >= 5 && 0.2 }
    : { queries: [word], prefix: word.length >= 4 && !/^\d/.test(word) };
}

export const all = (queries: Query[]): Query => ({ combineWith: "AND", queries });
export const any = (queries: Query[]): Query => ({ combineWith: "OR", queries });
