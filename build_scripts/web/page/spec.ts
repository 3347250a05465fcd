// Reads what the build wrote into the page.

import { ASSETS, type BlockSpec, type PageSpec } from "../wire";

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
