// Score the sections for a query: BM25F, with more for words that stand together.

import type { Concordance, Field, Passage } from "./concordance";
import type { Clause } from "./query";
import { isEnglish } from "./stems";
import type { Reading } from "./thesaurus";

export interface Ranked {
  section: number;
  score: number;
  /** It has every word that was asked for. */
  complete: boolean;
  /** Where its words were found. */
  places: Place[];
}

export interface Place {
  at: number;
  /** In words. */
  length: number;
  weight: number;
}

/** What a word counts for in each field, and how far a long field dilutes it, from 0 to 1. */
const FIELDS: Record<Field, { weight: number; dilution: number }> = {
  title: { weight: 4, dilution: 0.5 },
  address: { weight: 2, dilution: 0.5 },
  bold: { weight: 1.5, dilution: 0.2 },
  text: { weight: 1, dilution: 0.5 },
  firstUses: { weight: 4, dilution: 0 },
  newCode: { weight: 0.4, dilution: 0.3 },
  code: { weight: 0.15, dilution: 0.3 },
  terms: { weight: 2, dilution: 0.2 },
  definitions: { weight: 0.3, dilution: 0.5 },
  headings: { weight: 0.8, dilution: 0 },
  page: { weight: 0.8, dilution: 0 },
};
/** These help to rank a section, but alone they would list a whole page, or show no match. */
const CONTEXT = new Set<Field>(["headings", "page", "definitions"]);

const CODE = new Set<Field>(["code", "newCode", "firstUses"]);

/** The count at which a word earns half of what repeats can earn. */
const SATURATION = 3;
/** What a word earns for being there at all, however long the section. */
const PRESENCE = 0.1;
/** How many words apart two words still stand together, and what that adds. */
const NEAR = { words: 3, bonus: 0.5 };
const PAGE_WEIGHT = 0.8;
/** How hard a section is marked down for the words that it lacks, from 0 to 1. */
const COVERAGE_POWER = 0.2;
/** How hard it is marked down for having only a loose match, from 0 to 1. */
const SURENESS_POWER = 0.4;
/** For another form of an English word, which may be another term: estimator for estimation. */
const OTHER_FORM_WEIGHT = 0.8;
/** Code is full of everyday words, so a loose synonym does not count there. */
const LEAST_WEIGHT_IN_CODE = 0.75;

export class Ranker {
  readonly #concordance: Concordance;
  readonly #sectionCount: number;
  /** For each section, the sections of its page. */
  readonly #pageOf: number[][];
  readonly #worth = new Map<Passage, number>();

  constructor(concordance: Concordance, pages: number[][]) {
    this.#concordance = concordance;
    this.#pageOf = pages.flatMap((page) => page.map(() => page));
    this.#sectionCount = this.#pageOf.length;
    for (const [field, { weight, dilution }] of Object.entries(FIELDS)) {
      const passages = concordance.passages.filter((passage) => passage.field === field);
      const usual = sum(passages.map(({ length }) => length)) / passages.length;
      for (const passage of passages) {
        this.#worth.set(passage, weight / (1 - dilution + (dilution * passage.length) / usual));
      }
    }
  }

  /** In no order. */
  rank(clauses: Clause[]): Ranked[] {
    const found = clauses.map((clause) => {
      const bySection = this.#placesBySection(clause);
      const rarity = this.#rarity(bySection) * clause.weight;
      return { clause, bySection, rarity, byPage: this.#strengthByPage(bySection) };
    });
    const asked = found.filter(({ clause }) => !clause.optional);
    const findable = sum(asked.filter((one) => one.bySection.size > 0).map((one) => one.rarity));
    const sections = new Set(asked.flatMap(({ bySection }) => this.#showing(bySection)));
    return [...sections].map((section) => {
      let score = 0;
      let before: { places: Place[]; rarity: number } | undefined;
      for (const { clause, bySection, rarity, byPage } of found) {
        const places = bySection.get(section) ?? [];
        score += rarity * this.#strength(places);
        if (clause.optional) continue;
        score += rarity * PAGE_WEIGHT * (byPage.get(this.#pageOf[section] as number[]) ?? 0);
        if (before) {
          const together = near(places, before.places);
          score += NEAR.bonus * Math.min(rarity, before.rarity) * this.#strength(together);
        }
        before = { places, rarity };
      }
      const met = asked.filter(({ bySection }) => bySection.has(section));
      const coverage = sum(met.map(({ rarity }) => rarity)) / findable;
      return {
        section,
        score: score * coverage ** COVERAGE_POWER,
        complete: met.length === asked.length,
        places: met.flatMap(({ bySection }) => bySection.get(section) ?? []),
      };
    });
  }

  #placesBySection({ readings, optional }: Clause): Map<number, Place[]> {
    const bySection = new Map<number, Place[]>();
    for (const place of this.#places(readings)) {
      const { section, field } = this.#concordance.passageAt(place.at);
      if (optional && field !== "title") continue;
      if (place.weight < LEAST_WEIGHT_IN_CODE && CODE.has(field)) continue;
      const places = bySection.get(section) ?? [];
      places.push(place);
      bySection.set(section, places);
    }
    return bySection;
  }

  /** A place that several readings find counts once, for the surest. */
  #places(readings: Reading[]): Iterable<Place> {
    const best = new Map<number, Place>();
    for (const { phrase, weight: sureness } of readings) {
      for (const at of this.#concordance.find(phrase)) {
        const isSameForm = sameForm(phrase[0] ?? "", this.#concordance.wordAt(at));
        const weight = sureness * (isSameForm ? 1 : OTHER_FORM_WEIGHT);
        if (weight <= (best.get(at)?.weight ?? 0)) continue;
        best.set(at, { at, length: phrase.length, weight });
      }
    }
    return best.values();
  }

  /** How much each page is about the word. A section need not repeat its page's subject. */
  #strengthByPage(bySection: Map<number, Place[]>): Map<number[], number> {
    const byPage = new Map<number[], number>();
    for (const [section, places] of bySection) {
      const page = this.#pageOf[section] as number[];
      byPage.set(page, (byPage.get(page) ?? 0) + this.#strength(places) / page.length);
    }
    return byPage;
  }

  /** The sections that have the word where a reader would see it. */
  #showing(bySection: Map<number, Place[]>): number[] {
    const shows = ({ at }: Place) => !CONTEXT.has(this.#concordance.passageAt(at).field);
    return [...bySection].filter(([, places]) => places.some(shows)).map(([section]) => section);
  }

  /** A section that has only a loose synonym makes the word only a little more common. */
  #rarity(bySection: Map<number, Place[]>): number {
    const surest = (places: Place[]) => places.reduce((most, p) => Math.max(most, p.weight), 0);
    const count = sum([...bySection.values()].map(surest));
    return Math.log(1 + (this.#sectionCount - count + 0.5) / (count + 0.5));
  }

  /** Each repeat adds less, and no number of loose matches makes a sure one. */
  #strength(places: Place[]): number {
    let count = 0;
    let surest = 0;
    for (const { at, weight } of places) {
      count += weight * (this.#worth.get(this.#concordance.passageAt(at)) ?? 0);
      surest = Math.max(surest, weight);
    }
    const earned = count / (count + SATURATION) + PRESENCE * Math.min(1, 2 * count);
    return surest ** SURENESS_POWER * earned;
  }
}

/** A plural, or a Bengali ending, never makes another term. */
const sameForm = (asked: string, found: string) =>
  !isEnglish(asked) || asked === found || `${asked}s` === found || asked === `${found}s`;

function near(places: Place[], others: Place[]): Place[] {
  return places.filter(({ at }) => others.some((other) => Math.abs(at - other.at) <= NEAR.words));
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
