// The tab's one interpreter: runs take turns, and each gets one that is fit for it.

import type { Download, Outcome, Program } from "../../protocol";
import { openCache } from "../caches";
import type { PageSpec } from "../spec";
import { bytesToFetch, Downloads } from "./downloads";
import type { Plan } from "./plans";
import { type Client, Process } from "./process";
import { workerMaker } from "./sandbox";
import { dropSnapshot, type Snapshot, savedSnapshot, saveSnapshot } from "./snapshots";
import { Trouble } from "./trouble";

/** Importing less than this is quicker than taking a new snapshot. */
const WORTH_A_SNAPSHOT = 1_200_000;
/** After this, a snapshot is stored even while the run goes on, so that Stop finds it ready. */
const LONG_RUN_MS = 6000;
const REHEARSALS = 6;

export interface Job extends Client {
  plan: Plan;
  /** Called when all its downloads are there. */
  program(): Promise<Program>;
  /** Answers for input(), where there is no service worker. */
  lines: string[];
  signal: AbortSignal;
  onQueued(place: number): void;
  onPhase(phase: "starting" | "importing" | "running"): void;
}

export class Session {
  /** How the current interpreter began. */
  origin: "fresh" | "snapshot" = "fresh";
  private process?: Process;
  private makeWorker?: Promise<() => Worker>;
  /** What the current interpreter has imported ahead of runs. */
  private covers = new Set<string>();
  /** What snapshots were taken of in this tab, whether or not there was room for them. */
  private readonly attempted = new Set<string>();
  private readonly jobs: Job[] = [];
  private turn: Promise<unknown> = Promise.resolve();
  private readonly runtime: string;

  constructor(private readonly page: PageSpec) {
    this.runtime = `${page.worker.name} ${page.index.name} ${navigator.userAgent}`;
  }

  serves({ worker, index }: PageSpec): boolean {
    return worker.name === this.page.worker.name && index.name === this.page.index.name;
  }

  /** Rejects with a Trouble; at once, if the job's signal aborts. */
  async run(job: Job): Promise<Outcome> {
    if (this.jobs.push(job) > 1) job.onQueued(this.jobs.length - 1);
    const stopped = new Promise<never>((_, reject) =>
      job.signal.addEventListener("abort", () => reject(new Trouble("stopped"))),
    );
    try {
      return await Promise.race([stopped, this.inTurn(() => this.execute(job))]);
    } finally {
      this.jobs.splice(this.jobs.indexOf(job), 1);
      for (const [place, other] of this.jobs.entries()) if (place) other.onQueued(place);
    }
  }

  /** Restores the snapshot ahead of a run, if that takes no download. */
  warmUp(): void {
    this.inTurn(async () => {
      if (this.process && !this.process.dead) return;
      const snapshot = await this.snapshot();
      const needs = [this.page.worker, this.page.index, ...(snapshot?.header.needs ?? [])];
      if (!snapshot || bytesToFetch(needs)) return;
      this.rehearse(this.start({ downloads: new Downloads() }, snapshot)).catch(() => {});
    });
  }

  /** Browsers optimise WebAssembly only once it has run a while. Better now than after the press. */
  private async rehearse(process: Process): Promise<void> {
    await process.started;
    for (let done = 0; done < REHEARSALS && !this.jobs.length && !process.used; done++) {
      await this.inTurn(() => process.request({ kind: "preload", modules: [], rehearse: true }));
    }
  }

  /** The next run gets an interpreter that no reader's code has touched. */
  forget(): void {
    this.inTurn(async () => this.process?.used && this.process.kill());
    this.warmUp();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  private async execute(job: Job): Promise<Outcome> {
    job.signal.throwIfAborted();
    const ended = new AbortController();
    const abandon = (cause?: unknown) => {
      if (!ended.signal.aborted) this.process?.kill(cause);
      ended.abort(cause);
    };
    job.signal.addEventListener("abort", () => abandon());
    job.onPhase("starting");
    const fetched = job.downloads.fetchAll(job.plan.downloads).catch((error) => {
      if (!job.plan.isGuess) throw error;
    });
    fetched.catch(abandon);
    try {
      const process = await this.prepare(job, ended.signal).catch(async (error) => {
        const suspect = this.origin === "snapshot" && !this.process?.used;
        if (!suspect || error.reason !== "crashed") throw error;
        await dropSnapshot();
        this.attempted.clear();
        return this.prepare(job, ended.signal);
      });
      await fetched;
      const program = await job.program();
      ended.signal.throwIfAborted();
      job.onPhase("running");
      process.used = true;
      const outcome = await process.request({ kind: "run", program, lines: job.lines });
      if (outcome.spoiled) process.kill();
      return outcome;
    } finally {
      ended.abort();
      this.warmUp();
    }
  }

  private async prepare(job: Job, ended: AbortSignal): Promise<Process> {
    const { modules, downloads } = job.plan;
    const wanted = [...modules, ...downloads.map(({ name }) => name)];
    const alive = this.process?.dead ? undefined : this.process;
    if (alive?.used && wanted.every((name) => this.covers.has(name))) {
      alive.client = job;
      return alive;
    }
    const snapshot = await this.snapshot();
    const capture = this.outgrows(job.plan, snapshot) && !!(await openCache("snapshot"));
    ended.throwIfAborted();
    if (capture && alive?.used) alive.kill();
    const process = alive && !alive.dead ? alive : this.start(job, snapshot);
    process.client = job;
    // What is there before Python wants it saves asking. An import under way sees no messages.
    const restored = modules.every((name) => this.covers.has(name));
    const supply = (pack: Download) => process.supply(pack);
    for (const pack of restored ? job.plan.atRun : downloads) job.downloads.whenHere(pack, supply);
    await process.started;
    if (!process.canAsk) {
      await Promise.all(downloads.map((pack) => job.downloads.whenHere(pack, supply)));
    }

    job.onPhase("importing");
    for (const name of wanted) this.covers.add(name);
    const record = { runtime: this.runtime, covers: [...this.covers] };
    const idle = new Promise((done) => {
      ended.addEventListener("abort", done);
      setTimeout(done, LONG_RUN_MS);
    });
    job.onSnapshot = (header, heap) => saveSnapshot({ ...record, header }, heap, idle);
    await process.request({ kind: "preload", modules, rehearse: capture, capture });
    if (capture) for (const name of this.covers) this.attempted.add(name);
    return process;
  }

  private outgrows({ modules, downloads }: Plan, snapshot?: Snapshot): boolean {
    const covered = new Set([...this.attempted, ...(snapshot?.covers ?? [])]);
    const uncovered = downloads.filter(({ name }) => !covered.has(name));
    const bytes = uncovered.reduce((sum, { size }) => sum + size, 0);
    return (
      !covered.size || (bytes > WORTH_A_SNAPSHOT && modules.some((name) => !covered.has(name)))
    );
  }

  private async snapshot(): Promise<Snapshot | undefined> {
    const snapshot = await savedSnapshot();
    return snapshot?.runtime === this.runtime ? snapshot : undefined;
  }

  private start(client: Client, snapshot?: Snapshot): Process {
    this.makeWorker ??= workerMaker(client.downloads.get(this.page.worker));
    this.makeWorker.catch(() => {
      this.makeWorker = undefined;
    });
    this.origin = snapshot ? "snapshot" : "fresh";
    this.covers = new Set(snapshot?.covers);
    const { index, packs, basePlan } = this.page;
    const needs = snapshot?.header.needs ?? basePlan.packs.map((place) => packs[place]);
    this.process = new Process(client, this.makeWorker, index, needs, snapshot);
    this.process.started.catch((error) => {
      if (snapshot && error.reason === "crashed") dropSnapshot();
    });
    return this.process;
  }
}
