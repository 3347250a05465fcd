// Index the sections and rank them. MiniSearch does the scoring; the words are ours.

import MiniSearch from "minisearch";
import { type Excerpt, excerpt, highlight } from "./excerpt";
import { all, any, QueryReader, type Term } from "./query";
import { stems } from "./stems";
import { texts } from "./words";

/** As bengali/search.py writes it. */
export interface Index {
  pages: { url: string; title: string; sections: Section[] }[];
  terms: Term[];
  /** The address of the page that the terms come from. */
  glossary: string | null;
}

interface Section {
  anchor: string;
  title: string;
  text: string;
}

export interface Hit {
  url: string;
  page: string;
  /** Left until the hit is shown, because most never are. */
  describe(): { title: Excerpt; text: Excerpt };
}

export interface Results {
  hits: Hit[];
  /** No section has all the words, so these have some. */
  partial: boolean;
}

export type Search = (query: string) => Results;

// Glossary entries are short, so one that only mentions a term would outrank its lesson.
const MENTION_WEIGHT = 0.3;

export async function createSearch({ pages, terms, glossary }: Index): Promise<Search> {
  const sections = pages
    .flatMap((page) =>
      page.sections.map(({ anchor, title, text }) => ({
        url: anchor ? `${page.url}#${anchor}` : page.url,
        page: page.title,
        isEntry: page.url === glossary,
        title: title || page.title,
        text,
      })),
    )
    .map((section, id) => ({ ...section, id }));

  const vocabulary = new Set<string>();
  const index = new MiniSearch({
    fields: ["title", "text", "page"],
    tokenize: texts,
    processTerm(word) {
      const forms = stems(word);
      for (const form of forms) vocabulary.add(form);
      return forms;
    },
    searchOptions: {
      boost: { title: 3, page: 0.5 },
      tokenize: (stem) => [stem],
      processTerm: (stem) => stem,
    },
  });
  // In slices, so that typing goes on while a large course is indexed.
  await index.addAllAsync(sections, { chunkSize: 40 });
  const reader = new QueryReader(terms, vocabulary);

  return (query) => {
    const clauses = reader.clauses(query);
    if (clauses.length === 0) return { hits: [], partial: false };
    const complete = index.search(all(clauses));
    const found = complete.length > 0 ? complete : index.search(any(clauses));
    const hits = found.flatMap(({ id, terms: matched, match, score }) => {
      const section = sections[id];
      const fields = Object.values(match).flat();
      // The page's title helps to rank its sections, but alone would list them all.
      if (!section || fields.every((field) => field === "page")) return [];
      const weight = section.isEntry && !fields.includes("title") ? MENTION_WEIGHT : 1;
      const describe = () => ({
        title: highlight(section.title, matched),
        text: excerpt(section.text, matched),
      });
      return { url: section.url, page: section.page, score: score * weight, describe };
    });
    hits.sort((a, b) => b.score - a.score);
    return { hits, partial: complete.length === 0 };
  };
}
