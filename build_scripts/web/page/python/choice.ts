// Which interpreter a run gets, and whether a snapshot is taken on the way.

import type { Plan } from "./plans";

/** Importing less than this is quicker than taking a new snapshot. */
export const WORTH_A_SNAPSHOT = 1_200_000;

/** What an interpreter has imported ahead of runs, and the packs of those runs' plans. */
export interface Coverage {
  modules: string[];
  packs: string[];
}

export interface Live {
  /** Once a reader's code has run, its memory is not fit for a snapshot. */
  used: boolean;
  coverage: Coverage;
}

export interface Situation {
  live?: Live;
  /** Of the stored snapshot, if this runtime made it. */
  snapshot?: Coverage;
  /** Of the snapshots taken in this tab, whether or not there was room for them. */
  attempted?: Coverage;
  canStore: boolean;
}

export interface Choice {
  interpreter: "live" | "snapshot" | "fresh";
  capture: boolean;
}

type Needs = Pick<Plan, "modules" | "downloads">;

export const coverageOf = ({ modules, downloads }: Needs): Coverage => ({
  modules,
  packs: downloads.map(({ name }) => name),
});

export const joined = (...parts: (Coverage | undefined)[]): Coverage => ({
  modules: [...new Set(parts.flatMap((part) => part?.modules ?? []))],
  packs: [...new Set(parts.flatMap((part) => part?.packs ?? []))],
});

export const hasModules = (coverage: Coverage, { modules }: Needs) =>
  modules.every((name) => coverage.modules.includes(name));

const packsLacking = (coverage: Coverage, { downloads }: Needs) =>
  downloads.filter(({ name }) => !coverage.packs.includes(name));

/** Such an interpreter can run the plan at once, whatever is stored. */
export const isReady = ({ used, coverage }: Live, plan: Needs) =>
  used && hasModules(coverage, plan) && packsLacking(coverage, plan).length === 0;

export function choose(plan: Needs, situation: Situation): Choice {
  const { live, snapshot, canStore } = situation;
  if (live && isReady(live, plan)) return { interpreter: "live", capture: false };
  const capture = canStore && outgrowsSnapshots(plan, situation);
  if (live && !(capture && live.used)) return { interpreter: "live", capture };
  return { interpreter: snapshot ? "snapshot" : "fresh", capture };
}

function outgrowsSnapshots(plan: Needs, { snapshot, attempted }: Situation): boolean {
  if (!snapshot && !attempted) return true;
  const covered = joined(snapshot, attempted);
  const bytes = packsLacking(covered, plan).reduce((sum, { size }) => sum + size, 0);
  return bytes > WORTH_A_SNAPSHOT && !hasModules(covered, plan);
}
