// Runs one block's programs in one interpreter, and traces the files that they read.

import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { Engine } from "../engine/engine";
import type { Program, RunEvent } from "../protocol";
import { type LibraryOnDisk, openLibrary } from "./library";

interface Job {
  library: LibraryOnDisk;
  modules: string[];
  /** Here `files` maps names to paths on disk. */
  programs: Program[];
  seconds: number;
}

/** Only V8 can interrupt a loop that never yields. */
function within<T>(seconds: number, work: () => T): T {
  Object.assign(globalThis, { timedWork: work });
  return runInThisContext("timedWork()", { timeout: seconds * 1000 });
}

export default async function run(job: Job) {
  const library = await openLibrary(job.library);
  let running = false;
  const files = new Set<string>();
  const packs = new Set<string>();
  const packsAtRun = new Set<string>();
  library.onRead = ({ path, pack }) => {
    files.add(path);
    packs.add(pack.name);
    // Modules that a run imports will be preloaded. Parts and data are read by each interpreter.
    if (running && !/\.(pyc|so)$/.test(path)) packsAtRun.add(pack.name);
  };
  const engine = await Engine.start(library, undefined, { PYTHONHASHSEED: "0" });
  const modules = engine.preload(job.modules, true);
  running = true;
  const runs = [];
  for (const program of job.programs) {
    for (const [name, path] of Object.entries(program.files)) {
      program.files[name] = readFileSync(path as string);
    }
    const events: RunEvent[] = [];
    const listener = { emit: (event: RunEvent) => events.push(event), readLine: () => null };
    try {
      runs.push({ events, ...within(job.seconds, () => engine.run(program, listener)) });
    } catch (error) {
      const late = (error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const crash = late ? `did not finish within ${job.seconds} s` : `killed Python: ${error}`;
      runs.push({ events, crash });
      break;
    }
  }
  const called = [...engine.interpreter.called].map(([path, { buffer }]) => {
    const marks = new Uint8Array(buffer);
    return [path, [...marks.keys()].filter((index) => marks[index])];
  });
  return {
    modules,
    runs,
    files: [...files],
    packs: [...packs],
    packsAtRun: [...packsAtRun],
    called: Object.fromEntries(called),
  };
}
