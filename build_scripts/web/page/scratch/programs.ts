// The reader's own programs, as they are stored.

import { namesOf, type Program, Saved } from "../saved";

/** A program has no author, so no later version can outdate it. */
export const VERSION = "scratch";
const START = "#program=";

/** Its code and its drafts are stored as a block's are, under this name. */
export const storedAs = (id: string) => `scratch@${id}`;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const fragmentOf = (id: string) => START + encodeURIComponent(id);

export const idIn = (fragment: string) =>
  namesOf("program").find((id) => fragmentOf(id) === fragment);

const changedAt = (id: string) =>
  Math.max(new Saved("program", id).time, new Saved("edit", storedAs(id)).time);

/** The one that was changed last comes first. */
export const programIds = () => namesOf("program").sort((a, b) => changedAt(b) - changedAt(a));

/** Resolves with its id, if it was stored. */
export async function addProgram(program: Program, code: string): Promise<string | undefined> {
  const isSame = (id: string) =>
    new Saved("program", id).read()?.from === program.from &&
    new Saved("edit", storedAs(id)).read()?.code === code;
  const id = programIds().find(isSame) ?? newId();
  const stored = await Promise.all([
    new Saved("edit", storedAs(id)).write({ code, base: VERSION }),
    new Saved("program", id).write(new Saved("program", id).read() ?? program),
  ]);
  return stored.every(Boolean) ? id : undefined;
}

export function deleteProgram(id: string): void {
  new Saved("program", id).write(undefined);
  for (const kind of ["edit", "drafts"] as const) new Saved(kind, storedAs(id)).write(undefined);
}
