// The index as the build writes it, and each section as the fields that a word can be found in.

import { nameParts, split } from "./words";

/** As bengali/search.py writes it. */
export interface Index {
  format: number;
  pages: Page[];
  terms: Term[];
  /** The address of the page that the terms come from. */
  glossary: string | null;
  /** What to tell the reader. Each `#` stands for a number. */
  outcomes: Record<Outcome, string>;
}

/** Whether all the hits have every word, some have, none has, or there are no hits. */
export type Outcome = "found" | "mixed" | "partial" | "none";

/** A glossary entry, as bengali/glossary.py writes it. */
export interface Term {
  english: string[];
  spellings: string[];
  glosses: string[];
}

interface Page {
  url: string;
  title: string;
  sections: Written[];
}

/** See `Section` in bengali/sections.py. */
interface Written {
  anchor: string;
  title: string;
  text: string;
  level: number;
  bold: string;
  code: string;
  links: string[];
}

export interface Fields {
  title: string;
  /** Its anchor or, at the top of a page, the page's address: often its only English name. */
  address: string;
  bold: string;
  text: string;
  /** The names like KernelDensity that no page has used before, which is where they are taught. */
  firstUses: string;
  /** The names in code that this page has not used before, which is where it explains them. */
  newCode: string;
  code: string;
  /** The glossary's terms that send the reader here. */
  terms: string;
  /** What the glossary says of those terms. */
  definitions: string;
  /** The headings that it stands under. */
  headings: string;
  page: string;
}

export interface Section {
  url: string;
  page: string;
  isEntry: boolean;
  fields: Fields;
}

export function readSections({ pages, glossary }: Index): Section[] {
  const sections = pages.flatMap((page) => readPage(page, page.url === glossary));
  const byAddress = new Map(sections.map((section) => [resolve(section.url), section]));
  const entries = pages.find((page) => page.url === glossary)?.sections ?? [];
  for (const { title, text, links } of entries) {
    for (const link of links) {
      const taught = byAddress.get(resolve(link, glossary ?? ""));
      if (!taught || taught.isEntry) continue;
      taught.fields.terms += `${title}\n`;
      taught.fields.definitions += `${text}\n`;
    }
  }
  const used = new Set<string>();
  for (const { fields } of sections) {
    const names = split(fields.newCode).filter(({ raw }) => nameParts(raw).length > 0);
    fields.firstUses = names.flatMap(({ text }) => (used.has(text) ? [] : text)).join(" ");
    for (const { text } of names) used.add(text);
  }
  return sections;
}

function readPage(page: Page, isEntry: boolean): Section[] {
  const pageName = decodeURI(page.url).replace(/(index)?\.html$/, "");
  const used = new Set<string>();
  const above: Written[] = [];
  return page.sections.map((section) => {
    const { anchor, level, text, bold } = section;
    while ((above.at(-1)?.level ?? 0) >= level) above.pop();
    const headings = above.filter((heading) => heading.anchor).map((heading) => heading.title);
    above.push(section);
    const names = section.code.split(" ");
    const fields = {
      title: section.title || page.title,
      address: anchor || pageName,
      bold,
      text,
      firstUses: "",
      newCode: names.filter((name) => !used.has(name)).join(" "),
      code: names.filter((name) => used.has(name)).join(" "),
      terms: "",
      definitions: "",
      headings: headings.join("\n"),
      page: `${page.title}\n${pageName}`,
    };
    for (const name of names) used.add(name);
    return { url: anchor ? `${page.url}#${anchor}` : page.url, page: page.title, isEntry, fields };
  });
}

/** Any host serves, since the result is only compared. A link that is no address matches nothing. */
function resolve(link: string, from = ""): string {
  const base = `https://course.invalid/${from}`;
  return /^(\w+:|\/\/)/.test(link) ? link : new URL(link, base).href;
}
