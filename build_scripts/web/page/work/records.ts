// All of a reader's stored work at once: to save it, to add to it, and to follow a renamed block.

import { namesOf, Saved } from "../saved";
import { openStore } from "../store";
import { KINDS, type WorkRecord } from "./file";
import { type Judge, merged } from "./merge";

export const allRecords = () =>
  KINDS.flatMap((kind) =>
    namesOf(kind).map((name) => {
      const saved = new Saved(kind, name);
      return { kind, name, value: saved.read(), at: saved.time } as WorkRecord;
    }),
  );

export async function addRecords(theirs: WorkRecord[], isRight: Judge = () => false) {
  const { changes, conflicts } = merged(allRecords(), theirs, isRight);
  const writes = changes.map(({ kind, name, value }) => new Saved(kind, name).write(value));
  return { conflicts, isStored: (await Promise.all(writes)).every(Boolean) };
}

/** `renamed` has the present name for each former one. */
export async function followRenamings(renamed: Record<string, string>): Promise<void> {
  if (!Object.keys(renamed).length) return;
  await openStore();
  const left = allRecords().filter(({ name }) => Object.hasOwn(renamed, name));
  const moved = left.map((record) => ({ ...record, name: renamed[record.name] }));
  if (!(await addRecords(moved)).isStored) return;
  for (const { kind, name } of left) new Saved(kind, name).write(undefined);
}
