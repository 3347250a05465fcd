// Loads the parts of a split library when they are first called: see packing/split.py.

import type { Internals } from "./internals";

const PARTS_FOLDER = "/lib/parts";
const PREFIX = "pathshala.";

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
    const table = thin[`${PREFIX}table`] as WebAssembly.Table | undefined;
    const called = thin[`${PREFIX}called`] as WebAssembly.Memory | undefined;
    if (!table && !called) return thin;
    if (called) this.called.set(path, called);
    const { FS, convertJsFunctionToWasm } = this.module;
    const load = (slot: number) => {
      // A part is named after its first function.
      const folder = PARTS_FOLDER + path;
      const firsts = FS.readdir(folder).map(Number);
      const bytes = FS.readFile(
        `${folder}/${Math.max(...firsts.filter((first) => first <= slot))}`,
      );
      new WebAssembly.Instance(new WebAssembly.Module(bytes), { ...imports, thin });
      return slot;
    };
    table?.set(table.length - 1, convertJsFunctionToWasm(load, "ii"));
    const original: WebAssembly.Exports = Object.create(null);
    for (const name in thin) if (!name.startsWith(PREFIX)) original[name] = thin[name];
    return original;
  }
}
