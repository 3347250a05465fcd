// Joins two sets of a reader's work, so that no code and no right answer of either is lost.

import type { Edit } from "../saved";
import type { WorkRecord } from "./file";

export interface Merged {
  /** The records that are new, or that have changed. */
  changes: WorkRecord[];
  /** How many programs went to drafts, because this side had another version. */
  conflicts: number;
}

/** Whether these are the right answers to that question. */
export type Judge = (question: string, chosen: number[]) => boolean;

type Answer = Extract<WorkRecord, { kind: "answer" | "answers" }>;

const keyOf = (kind: string, name: string) => `${kind}:${name}`;

export function merged(ours: WorkRecord[], theirs: WorkRecord[], isRight: Judge): Merged {
  const records = new Map(ours.map((record) => [keyOf(record.kind, record.name), record]));
  const held = (kind: string, name: string) => records.get(keyOf(kind, name))?.value;
  const put = (record: WorkRecord) => records.set(keyOf(record.kind, record.name), record);
  let conflicts = 0;

  /** Returns whether it was not there yet. */
  function keepAsDraft({ name, at }: WorkRecord, draft: Edit): boolean {
    const drafts = (held("drafts", name) ?? []) as Edit[];
    const edit = held("edit", name) as Edit | undefined;
    if ([edit, ...drafts].some((each) => each?.code === draft.code)) return false;
    put({ kind: "drafts", name, value: [...drafts, draft], at });
    return true;
  }

  function isBetter(record: Answer): boolean {
    const rivals = ["answers", "answer"].map((kind) => records.get(keyOf(kind, record.name)));
    const rival = rivals.find(Boolean) as Answer | undefined;
    if (!rival) return true;
    const lead = Number(isRight(record.name, [record.value].flat()));
    const rivalsLead = Number(isRight(rival.name, [rival.value].flat()));
    return lead === rivalsLead ? record.at > rival.at : lead > rivalsLead;
  }

  // Edits go first, so that a draft is never made of what is about to be the edit.
  const edits = theirs.filter(({ kind }) => kind === "edit");
  for (const record of new Set([...edits, ...theirs])) {
    const isNew = !records.has(keyOf(record.kind, record.name));
    if (record.kind === "drafts" || record.kind === "undo") {
      for (const draft of [record.value].flat()) keepAsDraft(record, draft);
    } else if (record.kind === "answer" || record.kind === "answers") {
      if (isBetter(record)) put(record);
    } else if (isNew) put(record);
    else if (record.kind === "edit") conflicts += Number(keepAsDraft(record, record.value));
    else if (record.kind === "solution" && record.value !== held("solution", record.name)) {
      keepAsDraft(record, { code: record.value, base: "" });
    }
  }
  const unchanged = new Set(ours);
  return { changes: [...records.values()].filter((each) => !unchanged.has(each)), conflicts };
}
