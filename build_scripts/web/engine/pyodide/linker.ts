// Shared libraries live outside the heap, so a snapshot needs a log of how they were linked.

import type { Internals, LibraryFlags } from "./internals";

type Action =
  | { kind: "open"; path: string; flags: LibraryFlags; handle: number }
  | { kind: "expose"; handle: number; symbol: string }
  | { kind: "end" };

/** ctypes takes and frees slots of the function table between the linker's own steps. */
type Step = Action & { tableLength: number; freeSlots: number[] };

export interface LinkLog {
  libraries: string[];
  steps: Step[];
  addresses: number[];
}

/** (module (import "" "" (global i32))), which links only to a constant. */
const CONSTANT_IMPORTER = new WebAssembly.Module(
  Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 2, 6, 1, 0, 0, 3, 127, 0),
);

export class Linker {
  readonly compiled = new Map<string, WebAssembly.Module>();
  /** Live ctypes callbacks. They are JavaScript functions, which no snapshot can hold. */
  callbacks = 0;
  replaying: number[] | undefined;
  private readonly steps: Step[] = [];
  private readonly addresses: number[] = [];

  constructor(private readonly module: Internals) {}

  allocate(size: number): number {
    const address = this.replaying?.shift() ?? this.module._calloc(size, 1);
    this.addresses.push(address);
    return address;
  }

  isConstant(global: WebAssembly.Global): boolean {
    try {
      return !!new WebAssembly.Instance(CONSTANT_IMPORTER, { "": { "": global } });
    } catch {
      return false;
    }
  }

  open(path: string, flags: LibraryFlags, handle: number): true {
    this.steps.push(this.step({ kind: "open", path, flags, handle }));
    return this.module.loadDynamicLibrary(path, flags, flags.global ? null : {}, handle);
  }

  expose(handle: number, symbol: string): number {
    this.steps.push(this.step({ kind: "expose", handle, symbol }));
    const target = this.module.LDSO.loadedLibsByHandle[handle].exports[symbol];
    return this.module.addFunction(target, target.sig);
  }

  log(): LinkLog {
    return {
      libraries: Object.keys(this.module.LDSO.loadedLibsByName).filter((name) => name[0] === "/"),
      steps: [...this.steps, this.step({ kind: "end" })],
      addresses: this.addresses,
    };
  }

  async replay(log: LinkLog): Promise<void> {
    const { FS, wasmTable, freeTableIndexes } = this.module;
    await Promise.all(
      log.libraries.map(async (path) => {
        this.compiled.set(path, await WebAssembly.compile(FS.readFile(path)));
      }),
    );
    this.replaying = [...log.addresses];
    for (const step of log.steps) {
      const gap = step.tableLength - wasmTable.length;
      if (gap < 0 || gap > step.freeSlots.length) throw new Error("the function table differs");
      if (gap) wasmTable.grow(gap);
      freeTableIndexes.splice(0, Infinity, ...step.freeSlots);
      if (step.kind === "open") this.open(step.path, step.flags, step.handle);
      if (step.kind === "expose") this.expose(step.handle, step.symbol);
    }
    this.replaying = undefined;
    this.compiled.clear();
  }

  private step(action: Action): Step {
    const { wasmTable, freeTableIndexes } = this.module;
    return { ...action, tableLength: wasmTable.length, freeSlots: [...freeTableIndexes] };
  }
}
