// Edits and progress, in localStorage. One key a thing, so that two tabs never write over
// each other's other work. docs/readers.md describes the format.

import { storageName } from "../protocol";
import { noting } from "./mishaps";
import { SITE } from "./spec";

const FORMAT = 1;

export interface Edit {
  code: string;
  /** The version of the block that it was made from. */
  base: string;
}

interface Kinds {
  edit: Edit;
  /** The edit that Reset took away. */
  undo: Edit;
  solved: true;
  answer: number;
  tick: true;
}

export class Saved<Kind extends keyof Kinds> {
  private readonly key: string;

  constructor(kind: Kind, name: string) {
    this.key = storageName(SITE, `${kind}:${name}`);
  }

  read(): Kinds[Kind] | undefined {
    try {
      const record = JSON.parse(localStorage.getItem(this.key) ?? "{}");
      return record.format === FORMAT ? record.value : undefined;
    } catch (error) {
      return noting("reading saved work")(error);
    }
  }

  /** False if storage is blocked or full. */
  write(value: Kinds[Kind] | undefined): boolean {
    try {
      if (value === undefined) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify({ format: FORMAT, value }));
    } catch (error) {
      noting("saving work")(error);
      return false;
    }
    // The browser tells only other tabs, but one page can show a block twice.
    dispatchEvent(new StorageEvent("storage", { key: this.key }));
    return true;
  }

  onChange(listener: () => void, signal: AbortSignal): void {
    addEventListener("storage", ({ key }) => key === this.key && listener(), { signal });
  }
}
