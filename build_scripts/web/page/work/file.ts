// The file that carries a reader's work. docs/readers.md describes its format.

import type { Kinds } from "../saved";

export const FORMAT = 1;
const MARK = "pathshala-work";

type Kind = Exclude<keyof Kinds, "place">;

export type WorkRecord = {
  [Each in Kind]: { kind: Each; name: string; value: Kinds[Each]; at: number };
}[Kind];

export interface WorkFile {
  course: string;
  records: WorkRecord[];
}

/** Its message names a phrase. */
export class Refusal extends Error {
  declare message: "notWork" | "workDamaged" | "workTooNew";
}

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isPlace: Test = (value) => Number.isInteger(value) && (value as number) >= 0;
const isTrue: Test = (value) => value === true;
const optional = (test: Test) => (value: unknown) => value === undefined || test(value);
const listOf = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test);
const having = (tests: Record<string, Test>) => (value: unknown) =>
  Object.entries(tests).every(([key, test]) => test((value as Record<string, unknown>)?.[key]));
const isEdit = having({ code: isText, base: isText });

const VALUES: Record<Kind, Test> = {
  edit: isEdit,
  drafts: listOf(isEdit),
  undo: isEdit,
  solved: isTrue,
  solution: isText,
  answer: isPlace,
  answers: listOf(isPlace),
  tick: isTrue,
  program: having({ name: isText, from: optional(isText), isShared: optional(isTrue) }),
};

export const KINDS = Object.keys(VALUES) as Kind[];

function isRecord(record: unknown): boolean {
  const hasKind: Test = (kind) => KINDS.includes(kind as Kind);
  if (!having({ kind: hasKind, name: isText, at: isPlace })(record)) return false;
  const { kind, value } = record as WorkRecord;
  return VALUES[kind](value);
}

export const written = (work: WorkFile) =>
  JSON.stringify({ type: MARK, format: FORMAT, ...work }, null, 1);

/** All of it is checked before any of it is used. */
export function parsed(text: string): WorkFile {
  let file: { type?: unknown; format?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch (cause) {
    throw new Refusal(text.includes(MARK) ? "workDamaged" : "notWork", { cause });
  }
  if (file?.type !== MARK) throw new Refusal("notWork");
  if (Number(file.format) > FORMAT) throw new Refusal("workTooNew");
  const isWhole = having({ format: isPlace, course: isText, records: listOf(isRecord) });
  if (!isWhole(file)) throw new Refusal("workDamaged");
  return file as WorkFile;
}
