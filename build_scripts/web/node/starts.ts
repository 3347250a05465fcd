// Gives each block an interpreter that has imported its modules and run nothing else. Blocks with
// the same imports start from one snapshot, as they would in a browser.

import { Engine } from "../engine/engine";
import type { Entry, Library } from "../engine/library";
import type { Image } from "../engine/pyodide/interpreter";

const ENVIRONMENT = { PYTHONHASHSEED: "0" };
const KEPT_SNAPSHOTS = 3;

export interface Start {
  engine: Engine;
  /** Those of the names that were modules. */
  modules: string[];
  /** What an interpreter reads to come this far with no snapshot, in order. */
  reads: Set<Entry>;
}

interface Snapshot extends Omit<Start, "engine"> {
  image: Image;
}

export class Starts {
  /** The one that was used longest ago comes first. */
  private readonly snapshots = new Map<string, Snapshot>();

  constructor(readonly library: Library) {}

  async start(names: string[]): Promise<Start> {
    const key = names.join();
    const snapshot = this.snapshots.get(key);
    if (!snapshot) return this.startAfresh(key, names);
    this.keep(key, snapshot);
    this.library.onRead = () => {};
    return { ...snapshot, engine: await Engine.start(this.library, snapshot.image, ENVIRONMENT) };
  }

  private async startAfresh(key: string, names: string[]): Promise<Start> {
    const reads = new Set<Entry>();
    this.library.onRead = (entry) => reads.add(entry);
    const engine = await Engine.start(this.library, undefined, ENVIRONMENT);
    const modules = engine.preload(names, true);
    const captured = engine.interpreter.capture();
    if (captured) {
      const heap = captured.heap.slice();
      const surroundings = structuredClone(captured.surroundings);
      const image = { surroundings, fill: async (target: Uint8Array) => target.set(heap) };
      this.keep(key, { image, modules, reads });
    }
    return { engine, modules, reads };
  }

  private keep(key: string, snapshot: Snapshot): void {
    this.snapshots.delete(key);
    this.snapshots.set(key, snapshot);
    const [oldest] = this.snapshots.keys();
    if (this.snapshots.size > KEPT_SNAPSHOTS) this.snapshots.delete(oldest);
  }
}
