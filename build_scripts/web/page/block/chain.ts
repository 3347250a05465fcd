// What a block needs of the blocks that it comes after: their code, their files and their plans.

import type { BlockSpec, Link, PageSpec } from "../../wire";
import { button } from "../actions";
import type { Downloads } from "../network/downloads";
import { joinedPlans, type Plan, planFor } from "../python/plans";
import { filesFor } from "../spec";
import { say } from "../words";
import type { Notes } from "./notes";
import type { Source, Version } from "./source";

/** A block, as the others of its chain know it. */
export interface Member {
  readonly name: string;
  readonly spec: BlockSpec;
  readonly source: Source;
  /** The blocks that it comes after, from the first. */
  readonly before: Member[];
  /** Brings it into view, with that line marked. */
  visit(line?: number): void;
}

/** One block as it stood when a run was asked for. */
interface Step {
  member: Member;
  version: Version;
  answers: string[];
}

const uploadNumbers = new WeakMap<Version["uploads"], number>();
let uploadsSeen = 0;

/** The same for two runs of a block only if they had the same code and the same uploads. */
export function keyOf({ name }: Member, { code, uploads }: Version): string {
  if (!uploadNumbers.has(uploads)) uploadNumbers.set(uploads, uploadsSeen++);
  return JSON.stringify([name, code, uploadNumbers.get(uploads)]);
}

export function stepsBefore(member: Member, version: Version): Step[] {
  const previous = member.before.at(-1);
  if (!previous || !version.before) return [];
  const step = { member: previous, ...version.before };
  return [...stepsBefore(previous, step.version), step];
}

export function planOf(page: PageSpec, member: Member, version: Version): Plan {
  const steps = stepsBefore(member, version);
  // A block's trace covers all the blocks before it, for as long as they are the author's.
  const planned = steps.filter(
    (step) => step === steps.at(-1) || step.version.code !== step.member.spec.code,
  );
  const plans = [...planned, { member, version }].map((step) =>
    planFor(page, step.member.spec, step.version.code),
  );
  return joinedPlans(
    plans,
    member.before.flatMap(({ spec }) => spec.data),
  );
}

export async function linkOf(
  page: PageSpec,
  { spec }: Member,
  { code, uploads }: Version,
  downloads: Downloads,
): Promise<Link> {
  const { helpers, data } = filesFor(page, spec, code);
  const files: Link["files"] = helpers;
  for (const file of data) files[file.label] = new Uint8Array(await downloads.get(file));
  const { file: name, raises, warns } = spec;
  return { name, code, raises, warns, files: { ...files, ...Object.fromEntries(uploads) } };
}

export const visitButton = (member: Member, line?: number) =>
  button("showRunning", () => member.visit(line));

/** Names the nearest block above whose edit this one's result will depend on. */
export function followEditsBefore({ source, before }: Member, notes: Notes): void {
  source.onChange(() => {
    const edited = before.findLast((each) => each.source.leavesOwnWork);
    if (!edited) return notes.hide("chain");
    notes.show("chain", say("afterEdit", { name: edited.spec.file }), visitButton(edited));
  });
}
