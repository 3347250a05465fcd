// What the build writes into a page: see publish.py and site/block.py.

import type { Download, Pack } from "../protocol";

/** Every script of the page is served from assets/pathshala/. */
export const SITE = new URL("../../", import.meta.url).href;

export interface PlanSpec {
  modules: string[];
  /** Places in the page's `packs`, in the order that Python reads them. */
  packs: number[];
}

export interface PageSpec {
  script: string;
  authoring: boolean;
  worker: Download;
  index: Pack;
  packs: Download[];
  /** The source of each, which blocks name by its place here. */
  helpers: string[];
  basePlan: PlanSpec;
  generalPlans: PlanSpec[];
  kit: Download;
  font: Download;
}

export interface ControlSpec {
  name: string;
  kind: "slider" | "choice" | "file" | "options" | "step";
  /** Values are Python source. */
  value: string;
  values: string[];
  settings: { whole?: boolean; options?: string };
  /** Finds the assignment; its second group is the value. */
  pattern: string;
}

export interface BlockSpec {
  file: string;
  code: string;
  version: string;
  helpers: Record<string, string>;
  data: Download[];
  controls: ControlSpec[];
  /** One transcript, or one a step. */
  expected: string[];
  tolerance: number;
  alts: string[];
  check: string | null;
  plan: PlanSpec & { atRun: number[] };
}

export function specOf(root: HTMLElement, page: PageSpec): BlockSpec {
  const spec = JSON.parse(root.dataset.spec as string);
  for (const name in spec.helpers) spec.helpers[name] = page.helpers[spec.helpers[name]];
  return spec;
}
