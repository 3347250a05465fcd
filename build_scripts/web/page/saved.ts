// Edits and progress. One key a thing, so that two tabs never write over each other's other work.

import { storageName } from "../protocol";
import { SITE } from "./spec";
import { onChange, read, write } from "./store";

export interface Edit {
  code: string;
  /** The version of the block that it was made from. */
  base: string;
}

interface Kinds {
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
}

export class Saved<Kind extends keyof Kinds> {
  private readonly key: string;

  constructor(kind: Kind, name: string) {
    this.key = storageName(SITE, `${kind}:${name}`);
  }

  read(): Kinds[Kind] | undefined {
    return read(this.key) as Kinds[Kind] | undefined;
  }

  /** Resolves with false if storage is blocked or full. The value still lasts as long as the tab. */
  write(value: Kinds[Kind] | undefined): Promise<boolean> {
    return write(this.key, value);
  }

  /** Calls the listener now, and whenever this tab or another changes the value. */
  follow(listener: () => void, signal: AbortSignal): void {
    onChange(this.key, listener, signal);
    listener();
  }
}
