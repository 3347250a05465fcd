// Reads what the build wrote into the page.

import { ASSETS, type BlockSpec, type Download, type PageSpec } from "../wire";

/** The page's scripts are served from ASSETS, so the site is as many folders above them. */
export const SITE = new URL(ASSETS.replace(/[^/]+/g, ".."), import.meta.url).href;

export const pageSpecOf = (footer: HTMLElement): PageSpec =>
  JSON.parse(footer.dataset.pathshala as string);

export const blockSpecOf = (root: HTMLElement): BlockSpec =>
  JSON.parse(root.dataset.spec as string);

/** The source of each of a block's helpers, by its file's name. */
export const helpersOf = (page: PageSpec, block: BlockSpec): Record<string, string> =>
  Object.fromEntries(
    Object.entries(block.helpers).map(([name, place]) => [name, page.helpers[place]]),
  );

export interface RunFiles {
  helpers: Record<string, string>;
  data: Download[];
}

/** The scratch pad could have any of the course's, so it gets those that its code leads to. */
export function filesFor(page: PageSpec, block: BlockSpec, code: string): RunFiles {
  const all = helpersOf(page, block);
  if (!block.filesOfBlocks) return { helpers: all, data: block.data };
  const helpers: RunFiles["helpers"] = {};
  const texts = [code];
  for (const text of texts) {
    const imports =
      text
        .match(/\b(from|import) .*/g)
        ?.join(" ")
        .split(/\W+/) ?? [];
    for (const [name, source] of Object.entries(all)) {
      if (name in helpers || !imports.includes(name.split(/[./]/)[0])) continue;
      helpers[name] = source;
      texts.push(source);
    }
  }
  const isNamed = ({ label }: Download) => texts.some((text) => text.includes(label));
  return { helpers, data: block.data.filter(isNamed) };
}
