// Where each word stands in the course, so that a phrase can be found as well as a word.

import type { Fields } from "./sections";
import { stems } from "./stems";
import { nameParts, split } from "./words";

export type Field = keyof Fields;

/** One field of one section. */
export interface Passage {
  section: number;
  field: Field;
  /** In words. */
  length: number;
}

/** Empty places after each passage, so that no phrase runs on into the next. */
const GAP = 4;

export class Concordance {
  readonly passages: Passage[] = [];
  readonly #wordAt: string[] = [];
  readonly #passageAt: Passage[] = [];
  readonly #places = new Map<string, number[]>();
  readonly #wordsByStem = new Map<string, string[]>();

  add(section: number, field: Field, source: string): void {
    // The first use of KernelDensity teaches that name, not "kernel" or "density".
    const partsOf = field === "firstUses" ? () => [] : nameParts;
    const words = split(source).flatMap(({ text, raw }) => [text, ...partsOf(raw)]);
    if (words.length === 0) return;
    const passage = { section, field, length: words.length };
    this.passages.push(passage);
    for (const word of words) {
      this.#placesOf(word).push(this.#wordAt.length);
      this.#append(word, passage);
    }
    for (let place = 0; place < GAP; place++) this.#append("", passage);
  }

  /** Every stem of every word. */
  vocabulary(): Iterable<string> {
    return this.#wordsByStem.keys();
  }

  /** The places where the words of `phrase` stand in a row, each in any of its forms. */
  find([first = "", ...rest]: string[]): number[] {
    const following = rest.map((word) => this.#formsOf(word));
    const places = [...this.#formsOf(first)].flatMap((form) => this.#places.get(form) ?? []);
    return places.filter((place) =>
      following.every((forms, step) => forms.has(this.wordAt(place + step + 1))),
    );
  }

  wordAt(place: number): string {
    return this.#wordAt[place] ?? "";
  }

  passageAt(place: number): Passage {
    return this.#passageAt[place] as Passage;
  }

  #formsOf(word: string): Set<string> {
    return new Set(stems(word).flatMap((stem) => this.#wordsByStem.get(stem) ?? []));
  }

  #append(word: string, passage: Passage): void {
    this.#wordAt.push(word);
    this.#passageAt.push(passage);
  }

  #placesOf(word: string): number[] {
    let places = this.#places.get(word);
    if (!places) {
      places = [];
      this.#places.set(word, places);
      for (const stem of stems(word)) {
        this.#wordsByStem.set(stem, [...(this.#wordsByStem.get(stem) ?? []), word]);
      }
    }
    return places;
  }
}
