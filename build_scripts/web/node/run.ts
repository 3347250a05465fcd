// Runs one block's requests, and traces the files that they read.

import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import type { Engine } from "../engine/engine";
import type { Entry } from "../engine/library";
import {
  PARTS_FOLDER,
  type Program,
  type Run,
  type RunEvent,
  type RunJob,
  type RunReport,
} from "../wire";
import { openLibrary } from "./library";
import { Starts } from "./starts";

/** By the library's index. */
const startsOf = new Map<string, Starts>();

export async function run(job: RunJob): Promise<RunReport> {
  const starts = startsOf.get(job.library.index) ?? new Starts(await openLibrary(job.library));
  startsOf.set(job.library.index, starts);
  const first = await starts.start(job.modules);
  const files = Object.fromEntries(
    Object.entries(job.files).map(([name, path]) => [name, readFileSync(path)]),
  );
  const readAtRun = new Set<Entry>();
  const runs: Run[] = [];
  let { engine } = first;
  for (const request of job.requests) {
    if (runs.at(-1)?.outcome?.spoiled) ({ engine } = await starts.start(job.modules));
    starts.library.onRead = (entry) => readAtRun.add(entry);
    const ran = runOne(engine, { ...request, files }, job.seconds);
    runs.push(ran);
    if (ran.crash) break;
  }
  const read = [...new Set([...first.reads, ...readAtRun])];
  // Modules that a run imports will be preloaded. Parts and data are read by each interpreter.
  const readAgain = [...readAtRun].filter(({ path }) => !/\.(pyc|so)$/.test(path));
  // Only a restored interpreter reads these again, and the report must not depend on that.
  const isImportsPart = (entry: Entry) =>
    entry.path.startsWith(PARTS_FOLDER) && first.reads.has(entry);
  return {
    modules: first.modules,
    runs,
    files: read.map(({ path }) => path),
    packs: packsOf(read),
    packsAtRun: packsOf(readAgain.filter((entry) => !isImportsPart(entry))),
    called: functionsCalled(engine),
  };
}

function runOne(engine: Engine, program: Program, seconds: number): Run {
  const events: RunEvent[] = [];
  const listener = { emit: (event: RunEvent) => events.push(event), readLine: () => null };
  // Node's own stdin carries the jobs.
  engine.interpreter.pyodide.setStdin({ stdin: () => null });
  try {
    return { events, outcome: within(seconds, () => engine.run(program, listener)) };
  } catch (error) {
    const late = (error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return {
      events,
      crash: late ? `did not finish within ${seconds} s` : `killed Python: ${error}`,
    };
  }
}

/** Only V8 can interrupt a loop that never yields. */
function within<T>(seconds: number, work: () => T): T {
  Object.assign(globalThis, { timedWork: work });
  return runInThisContext("timedWork()", { timeout: seconds * 1000 });
}

const packsOf = (entries: Entry[]) => [...new Set(entries.map(({ pack }) => pack.name))];

function functionsCalled({ interpreter }: Engine): Record<string, number[]> {
  const called: Record<string, number[]> = {};
  for (const [path, { buffer }] of interpreter.called) {
    const marks = new Uint8Array(buffer);
    called[path] = [...marks.keys()].filter((index) => marks[index]);
  }
  return called;
}
