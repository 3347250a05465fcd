// Runs one block's requests, and traces the files that they read.

import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { type Engine, keysOf, unattended } from "../engine/engine";
import type { Entry } from "../engine/library";
import { continues } from "../protocol";
import {
  type Link,
  PARTS_FOLDER,
  type Program,
  type Run,
  type RunEvent,
  type RunJob,
  type RunReport,
  type StoredLink,
} from "../wire";
import { openLibrary } from "./library";
import { type Start, Starts } from "./starts";

/** An interpreter, and all that it has read for the blocks of one chain. */
interface Progress extends Start {
  readAtRun: Set<Entry>;
}

/** By the library's index. */
const startsOf = new Map<string, Starts>();
/** After the last job, if a block may come after it. */
let kept: { starts: Starts; progress: Progress } | undefined;

async function begin(starts: Starts, job: RunJob): Promise<Progress> {
  const last = kept?.starts === starts ? kept.progress : undefined;
  kept = undefined;
  if (!last || !continues(last.engine.kept, keysOf(job.before))) {
    return { ...(await starts.start(job.modules)), readAtRun: new Set() };
  }
  const reads = new Set(last.reads);
  starts.library.onRead = (entry) => reads.add(entry);
  return { ...last, reads, modules: last.engine.preload(job.modules, false) };
}

function withFiles(link: StoredLink): Link {
  const files = Object.entries(link.files).map(([name, path]) => [name, readFileSync(path)]);
  return { ...link, files: Object.fromEntries(files) };
}

export async function run(job: RunJob): Promise<RunReport> {
  const starts = startsOf.get(job.library.index) ?? new Starts(await openLibrary(job.library));
  startsOf.set(job.library.index, starts);
  const first = await begin(starts, job);
  const before = job.before.map(withFiles);
  const { readAtRun } = first;
  const runs: Run[] = [];
  let { engine } = first;
  for (const request of job.requests) {
    const last = runs.at(-1)?.outcome;
    const isUnfit = last && (last.spoiled || engine.release() !== undefined);
    if (isUnfit) ({ engine } = await starts.start(job.modules));
    starts.library.onRead = (entry) => readAtRun.add(entry);
    const ran = runOne(engine, { ...withFiles(request), before }, job.seconds);
    runs.push(ran);
    if (ran.crash) break;
  }
  if (runs.at(-1)?.outcome?.kept.length) kept = { starts, progress: { ...first, engine } };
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
  const listener = unattended(program, (event) => events.push(event));
  const blocks = 1 + program.before.length - engine.kept.length;
  // Node's own stdin carries the jobs.
  engine.interpreter.pyodide.setStdin({ stdin: () => null });
  try {
    return { events, outcome: within(seconds * blocks, () => engine.run(program, listener)) };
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
