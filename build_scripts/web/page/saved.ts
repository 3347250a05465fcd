// Edits and progress. One key a thing, so that two tabs never write over each other's other work.

import { storageName } from "../protocol";
import { SITE } from "./spec";
import { askToPersist, keysUnder, onChange, onChangeUnder, read, timeOf, write } from "./store";

export interface Edit {
  code: string;
  /** The version of the block that it was made from. */
  base: string;
}

/** One of the scratch pad's. Its code is an `edit`. */
export interface Program {
  name: string;
  /** The block whose files it gets. */
  from?: string;
  /** It came in a link. */
  isShared?: boolean;
}

/** Where the reader last was in a lesson. */
export interface Place {
  /** From the site's root, with its fragment. */
  path: string;
  title: string;
}

export interface Kinds {
  edit: Edit;
  /** The edits that Reset took away, the newest first. */
  drafts: Edit[];
  /** The first release's only draft. */
  undo: Edit;
  solved: true;
  /** The code that last passed the check. */
  solution: string;
  answer: number;
  /** Of a question with several right answers. */
  answers: number[];
  tick: true;
  program: Program;
  place: Place;
}

const prefixOf = (kind: keyof Kinds) => storageName(SITE, `${kind}:`);

/** Those that have a record of this kind. */
export function namesOf(kind: keyof Kinds): string[] {
  const prefix = prefixOf(kind);
  const keys = keysUnder(prefix).filter((key) => read(key) !== undefined);
  return keys.map((key) => key.slice(prefix.length));
}

/** Calls the listener whenever this tab or another changes any record of these kinds. */
export function onSaving(kinds: (keyof Kinds)[], listener: () => void, signal: AbortSignal): void {
  for (const kind of kinds) onChangeUnder(prefixOf(kind), listener, signal);
}

export class Saved<Kind extends keyof Kinds> {
  private readonly key: string;

  constructor(
    private readonly kind: Kind,
    name: string,
  ) {
    this.key = prefixOf(kind) + name;
  }

  /** Of the last change, in milliseconds, or 0 if that is not known. */
  get time(): number {
    return timeOf(this.key);
  }

  read(): Kinds[Kind] | undefined {
    return read(this.key) as Kinds[Kind] | undefined;
  }

  /** Resolves with false if storage is blocked or full. The value still lasts as long as the tab. */
  write(value: Kinds[Kind] | undefined): Promise<boolean> {
    // Mere reading is no reason for a browser to put a question to the reader.
    if (this.kind !== "place") askToPersist();
    return write(this.key, value);
  }

  /** Calls the listener now, and whenever this tab or another changes the value. */
  follow(listener: () => void, signal: AbortSignal): void {
    onChange(this.key, listener, signal);
    listener();
  }
}

/** A question with several right answers may have been answered while it took only one. */
export function chosenIn(question: string, hasSeveral: boolean): number[] {
  const several = hasSeveral ? new Saved("answers", question).read() : undefined;
  return several ?? [new Saved("answer", question).read() ?? []].flat();
}
