// From an index to a function that answers a query with hits, the best first.

import { Concordance, type Field } from "./concordance";
import { type Excerpt, excerpt, highlight, matchingNames } from "./excerpt";
import { QueryReader } from "./query";
import { type Ranked, Ranker } from "./ranking";
import { type Index, type Outcome, readSections, type Section } from "./sections";

export interface Hit {
  url: string;
  page: string;
  /** Left until the hit is shown, because most never are. */
  describe(): { title: Excerpt; text: Excerpt };
}

export interface Results {
  hits: Hit[];
  status: Outcome;
  message: string;
}

export type Search = (query: string) => Results;

/** Glossary entries are short, so they would outrank the lessons that teach their terms. */
const ENTRY_WEIGHTS = { named: 0.7, mentioned: 0.5 };
/** A hit that lacks a word is left out if it scores less than this share of the best. */
const WORTH_LISTING = 0.2;
const SECTIONS_AT_ONCE = 100;

export async function createSearch(index: Index): Promise<Search> {
  const sections = readSections(index);
  const concordance = new Concordance();
  for (const [number, { fields }] of sections.entries()) {
    for (const [field, text] of Object.entries(fields))
      concordance.add(number, field as Field, text);
    // In slices, so that typing goes on while a large course is indexed.
    if ((number + 1) % SECTIONS_AT_ONCE === 0) await new Promise((resume) => setTimeout(resume));
  }
  const reader = new QueryReader(index.terms, concordance);
  let numbered = 0;
  const pages = index.pages.map((page) => page.sections.map(() => numbered++));
  const ranker = new Ranker(concordance, pages);

  function weigh({ section, score, places }: Ranked): number {
    if (!sections[section]?.isEntry) return score;
    const isNamed = places.some(({ at }) => concordance.passageAt(at).field === "title");
    return score * ENTRY_WEIGHTS[isNamed ? "named" : "mentioned"];
  }

  function toHit({ section, places }: Ranked): Hit {
    const { url, page, fields } = sections[section] as Section;
    function describe() {
      const matched = new Set(
        places.flatMap(({ at, length }) =>
          Array.from({ length }, (_, step) => concordance.wordAt(at + step)),
        ),
      );
      const names = matchingNames(fields, matched);
      return {
        title: highlight(fields.title, matched),
        text: [...names, ...excerpt(fields.text, matched)],
      };
    }
    return { url, page, describe };
  }

  return (query) => {
    const ranked = ranker
      .rank(reader.clauses(query))
      .map((found) => ({ ...found, score: weigh(found) }))
      .sort((a, b) => b.score - a.score);
    const least = (ranked[0]?.score ?? 0) * WORTH_LISTING;
    const listed = ranked.filter(({ complete, score }) => complete || score >= least);
    const complete = listed.filter((found) => found.complete).length;
    const status = outcomeOf(listed.length, complete);
    const message = withCounts(index.outcomes[status], [listed.length, complete]);
    return { hits: listed.map(toHit), status, message };
  };
}

function withCounts(message: string, counts: number[]): string {
  return counts.reduce(
    (text, count) => text.replace("#", count.toLocaleString("bn-u-nu-beng")),
    message,
  );
}

function outcomeOf(listed: number, complete: number): Outcome {
  if (listed === 0) return "none";
  if (complete === 0) return "partial";
  return complete < listed ? "mixed" : "found";
}
