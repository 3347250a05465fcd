// What to download and import ahead of a run. Whatever a plan misses is fetched when it is read.

import type { Download } from "../../protocol";
import type { BlockSpec, PageSpec } from "../spec";

export interface Plan {
  modules: string[];
  downloads: Download[];
  /** Those that are read even when the modules come from a snapshot. */
  atRun: Download[];
  /** For edited code, which may well run without some of the downloads. */
  isGuess: boolean;
}

const IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|[^#;\n]*)/gm;

/** Dotted names that the code may import, through its helpers too. */
function importsOf(code: string, helpers: Record<string, string>, found = new Set<string>()) {
  for (const [, parent, list] of code.matchAll(IMPORT)) {
    const names = list.split(",").flatMap((item) => item.match(/[\w.]+/) ?? []);
    for (const name of parent ? [parent, ...names.map((each) => `${parent}.${each}`)] : names) {
      if (found.has(name)) continue;
      found.add(name);
      // An import inside a helper's function may never run.
      importsOf((helpers[`${name}.py`] ?? "").replace(/^[ \t].*/gm, ""), helpers, found);
    }
  }
  return found;
}

export function planFor(page: PageSpec, block: BlockSpec, code: string): Plan {
  const plans = [page.basePlan];
  const imported = [...importsOf(code, block.helpers)];
  const isImported = (module: string) =>
    imported.some((name) => `${name}.`.startsWith(`${module}.`));
  const traced =
    code === block.code ||
    [...importsOf(block.code, block.helpers)].every(
      (name) => !block.plan.modules.includes(name) || isImported(name),
    );
  if (traced) plans.push(block.plan);
  for (const plan of code === block.code ? [] : page.generalPlans) {
    const [module] = plan.modules;
    const covered =
      traced && block.plan.modules.some((name) => `${name}.`.startsWith(`${module}.`));
    if (isImported(module) && !covered) plans.push(plan);
  }
  const places = new Set(plans.flatMap(({ packs }) => packs));
  return {
    modules: [...new Set(plans.flatMap(({ modules }) => modules))],
    isGuess: code !== block.code,
    atRun: traced ? block.plan.atRun.map((at) => page.packs[at]) : [],
    downloads: [page.worker, page.index, ...[...places].map((at) => page.packs[at]), ...block.data],
  };
}
