// Runs programs through the guest package. The same code serves the browser and the build.

import { continues } from "../protocol";
import type { Link, Outcome, Program, Request, RunEvent } from "../wire";
import type { Library } from "./library";
import { type Image, type Interpreter, startInterpreter } from "./pyodide/interpreter";

const WORK_FOLDER = "/home/pyodide";
const MAX_CHARACTERS = 100_000;
const MAX_LINES = 5_000;
/** A heap never shrinks, so past this size only a new interpreter gives the memory back. */
const BLOATED_HEAP = 2 ** 29;

export interface Listener {
  emit(event: RunEvent): void;
  /** One line for input(), or null at the end of input. */
  readLine(): string | null;
}

/** Gives input() the request's own answers. */
export function unattended({ inputs = [] }: Request, emit: Listener["emit"] = () => {}): Listener {
  const lines = [...inputs];
  return { emit, readLine: () => lines.shift() ?? null };
}

export const keysOf = (chain: Request[]) => chain.map(({ keepAs }) => keepAs);

export class Engine {
  /** The key of each block whose work is in the namespace that the guest has kept. */
  kept: string[] = [];
  /** The guest empties the working folder, but a data file can lie above it. */
  private outside: string[] = [];

  private constructor(readonly interpreter: Interpreter) {}

  static async start(library: Library, image?: Image, env = {}): Promise<Engine> {
    return new Engine(await startInterpreter(library, { HOME: WORK_FOLDER, ...env }, image));
  }

  /** Imports what it can of `modules`, and returns those that were modules. */
  preload(modules: string[], rehearse: boolean): string[] {
    return JSON.parse(this.call("preload", JSON.stringify(modules), rehearse));
  }

  /** Drops what was kept. Returns why a library could not be put back as it was. */
  release(): string | undefined {
    this.keep([]);
    return JSON.parse(this.call("release")) ?? undefined;
  }

  /** Of the blocks before it, only those run that have not been kept. */
  run({ before, ...own }: Program, listener: Listener): Outcome {
    if (this.kept.length && !continues(this.kept, keysOf(before))) {
      throw new Error("another chain's namespace was not released");
    }
    for (const link of before.slice(this.kept.length)) {
      const place = this.kept.length;
      const outcome = this.runLink({ ...link, muted: true }, unattended(link));
      if (outcome.failure && !outcome.kept.length) {
        return { ...outcome, failure: { ...outcome.failure, earlier: place } };
      }
    }
    return this.runLink(own, listener);
  }

  private runLink({ files, ...request }: Link, listener: Listener): Outcome {
    const { pyodide } = this.interpreter;
    const write = cappedWriter(listener);
    for (const [stream, redirect] of [
      ["stdout", pyodide.setStdout],
      ["stderr", pyodide.setStderr],
    ] as const) {
      // What C code and os.write() print bypasses sys.stdout.
      const decoder = new TextDecoder();
      redirect({
        write(bytes: Uint8Array) {
          write(stream, decoder.decode(bytes, { stream: true }));
          return bytes.length;
        },
      });
    }
    for (const [name, contents] of Object.entries(files)) {
      const path = pathOf(name);
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/") + 1));
      pyodide.FS.writeFile(path, contents);
      if (name.startsWith("../")) this.outside.push(path);
    }
    const callback = (kind: string, data: string) => {
      if (kind === "stdout" || kind === "stderr") return write(kind, data);
      if (kind === "input") return listener.readLine() ?? undefined;
      return listener.emit(JSON.parse(data));
    };
    const outcome: Outcome = JSON.parse(this.call("run", JSON.stringify(request), callback));
    this.keep(outcome.kept);
    outcome.spoiled ||= this.interpreter.heapSize() > BLOATED_HEAP;
    return outcome;
  }

  private keep(keys: string[]): void {
    const { FS } = this.interpreter.pyodide;
    this.kept = keys;
    for (const path of keys.length ? [] : this.outside.splice(0)) {
      if (FS.analyzePath(path).exists) FS.unlink(path);
    }
  }

  private call(name: string, ...values: unknown[]): string {
    // Nothing is kept between calls: a snapshot cannot hold references across the boundary.
    const guest = this.interpreter.pyodide.pyimport(`_pathshala.guest.entry.${name}`);
    try {
      return guest(...values);
    } finally {
      guest.destroy();
    }
  }
}

/** As Python will resolve it: `..` leads no higher than the root. */
function pathOf(name: string): string {
  const folders = WORK_FOLDER.split("/").slice(1);
  for (const part of name.split("/")) {
    if (part === "..") folders.pop();
    else folders.push(part);
  }
  return `/${folders.join("/")}`;
}

/** The writer returns false once it has begun to drop text. */
function cappedWriter({ emit }: Listener) {
  let characters = MAX_CHARACTERS;
  let lines = MAX_LINES;
  let capped = false;
  return (kind: "stdout" | "stderr", text: string): boolean => {
    if (capped) return false;
    const rows = text.slice(0, characters).split("\n", lines + 1);
    const kept = rows.join("\n");
    characters -= kept.length;
    lines -= rows.length - 1;
    if (kept) emit({ kind, text: kept });
    capped = kept.length < text.length;
    if (capped) emit({ kind: "notice", notice: "outputCapped" });
    return !capped;
  };
}
