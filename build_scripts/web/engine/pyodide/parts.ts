// Loads the parts of a split library when they are first called: see packing/split.py.

import { PART_PREFIX, PARTS_FOLDER } from "../../wire";
import type { Internals } from "./internals";

export class Parts {
  /** For each instrumented library, a byte for each function, set once it has been called. */
  readonly called = new Map<string, WebAssembly.Memory>();

  constructor(private readonly module: Internals) {}

  /** Returns the exports that the library had before it was split. */
  adopt(
    path: string,
    thin: WebAssembly.Exports,
    imports: WebAssembly.Imports,
  ): WebAssembly.Exports {
    const table = thin[`${PART_PREFIX}table`] as WebAssembly.Table | undefined;
    const called = thin[`${PART_PREFIX}called`] as WebAssembly.Memory | undefined;
    if (!table && !called) return thin;
    if (called) this.called.set(path, called);
    const { FS, convertJsFunctionToWasm } = this.module;
    const load = (slot: number) => {
      // A part is named after its first function.
      const folder = `/${PARTS_FOLDER}${path}`;
      const firsts = FS.readdir(folder).map(Number);
      const part = Math.max(...firsts.filter((first) => first <= slot));
      const bytes = FS.readFile(`${folder}/${part}`);
      new WebAssembly.Instance(new WebAssembly.Module(bytes), { ...imports, thin });
      return slot;
    };
    table?.set(table.length - 1, convertJsFunctionToWasm(load, "ii"));
    const original: WebAssembly.Exports = Object.create(null);
    for (const name in thin) if (!name.startsWith(PART_PREFIX)) original[name] = thin[name];
    return original;
  }
}
