// What to download and import ahead of a run. Whatever a plan misses is fetched when it is read.

import type { BlockSpec, Download, PageSpec, PlanSpec } from "../../wire";
import { filesFor } from "../spec";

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
      const topLevel = (helpers[`${name}.py`] ?? "").replace(/^[ \t].*/gm, "");
      importsOf(topLevel, helpers, found);
    }
  }
  return found;
}

/** Whether `module` is one of `names`, or holds one of them. */
const isAmong = (module: string, names: string[]) =>
  names.some((name) => `${name}.`.startsWith(`${module}.`));

export function planFor(page: PageSpec, block: BlockSpec, code: string): Plan {
  const isEdited = code !== block.code;
  const { helpers, data } = filesFor(page, block, code);
  const imported = [...importsOf(code, helpers)];
  // The block's own trace holds for as long as the code imports all that the block did.
  const traceHolds = [...importsOf(block.code, helpers)]
    .filter((name) => block.plan.modules.includes(name))
    .every((name) => isAmong(name, imported));
  const tracedModules = traceHolds ? block.plan.modules : [];
  const isNew = ({ modules: [module] }: PlanSpec) =>
    isEdited && isAmong(module, imported) && !isAmong(module, tracedModules);

  const plans = [
    page.basePlan,
    ...(traceHolds ? [block.plan] : []),
    ...page.generalPlans.filter(isNew),
  ];
  const packsAt = (places: number[]) => [...new Set(places)].map((place) => page.packs[place]);
  const packs = packsAt(plans.flatMap((plan) => plan.packs));
  return {
    modules: [...new Set(plans.flatMap((plan) => plan.modules))],
    isGuess: isEdited,
    atRun: traceHolds ? packsAt(block.plan.atRun) : [],
    downloads: [page.worker, page.index, ...packs, page.phrases, ...data],
  };
}

/** One plan for the blocks of a chain. `data` is what the earlier ones read. */
export function joinedPlans(plans: Plan[], data: Download[]): Plan {
  const once = (all: Download[]) => [...new Map(all.map((each) => [each.name, each])).values()];
  return {
    modules: [...new Set(plans.flatMap(({ modules }) => modules))],
    isGuess: plans.some(({ isGuess }) => isGuess),
    atRun: once(plans.flatMap(({ atRun }) => atRun)),
    downloads: once([...plans.flatMap(({ downloads }) => downloads), ...data]),
  };
}
