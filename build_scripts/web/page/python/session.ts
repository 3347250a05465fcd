// The tab's one interpreter: runs take turns, and each gets one that is fit for it.

import { continues } from "../../protocol";
import type { Download, Outcome, PageSpec, Program } from "../../wire";
import { openCache } from "../caches";
import { noting, report } from "../mishaps";
import { Downloads } from "../network/downloads";
import { bytesToFetch } from "../network/shelf";
import { Trouble } from "../trouble";
import { type Coverage, choose, coverageOf, hasModules, isReady, joined } from "./choice";
import type { Plan } from "./plans";
import { type Client, Process } from "./process";
import { workerMaker } from "./sandbox";
import { dropSnapshot, type Snapshot, savedSnapshot, saveSnapshot } from "./snapshots";

/** After this, a snapshot is stored even while the run goes on, so that Stop finds it ready. */
const LONG_RUN_MS = 6000;
const REHEARSALS = 6;

/** The block whose run it is, for those that wait behind it. */
interface Owner {
  name: string;
  reveal(): void;
  stop(): void;
}

export interface Job extends Client {
  owner: Owner;
  /** Runs of two realms never share an interpreter, so neither can leave anything for the other. */
  realm: string;
  plan: Plan;
  /** The key of each block that it comes after. */
  before: string[];
  /** Called when all its downloads are there. */
  program(): Promise<Program>;
  /** Answers for input(), where there is no service worker. */
  lines: string[];
  signal: AbortSignal;
  onQueued(place: number, running: Owner): void;
  onPhase(phase: "starting" | "importing" | "running"): void;
}

export class Session {
  /** How the current interpreter began. */
  origin: "fresh" | "snapshot" = "fresh";
  private process?: Process;
  private makeWorker?: Promise<() => Worker>;
  private realm?: string;
  private attempted?: Coverage;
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
    const ahead = this.jobs.length;
    this.jobs.push(job);
    if (ahead) job.onQueued(ahead, this.jobs[0].owner);
    const stopped = new Promise<never>((_, reject) =>
      job.signal.addEventListener("abort", () => reject(new Trouble("stopped"))),
    );
    try {
      return await Promise.race([stopped, this.inTurn(() => this.execute(job))]);
    } finally {
      this.jobs.splice(this.jobs.indexOf(job), 1);
      const [running, ...queued] = this.jobs;
      for (const [at, other] of queued.entries()) other.onQueued(at + 1, running.owner);
    }
  }

  /** Restores the snapshot ahead of a run, if that takes no download. */
  warmUp(): void {
    this.inTurn(async () => {
      if (this.live) return;
      const snapshot = await this.snapshot();
      const needs = [this.page.worker, this.page.index, ...(snapshot?.header.needs ?? [])];
      if (!snapshot || bytesToFetch(needs)) return;
      this.rehearse(this.start({ downloads: new Downloads() }, snapshot)).catch(
        noting("warming up"),
      );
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
    this.inTurn(async () => {
      if (this.process?.used) this.process.kill();
    });
    this.warmUp();
  }

  private get live(): Process | undefined {
    return this.process?.dead ? undefined : this.process;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {}); // The caller has the result, and so the error.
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
      noting("downloading ahead")(error);
    });
    fetched.catch(abandon);
    try {
      const process = await this.prepare(job, ended.signal).catch(async (error) => {
        const suspect = this.origin === "snapshot" && !this.process?.used;
        if (!suspect || error.reason !== "crashed") throw error;
        noting("restoring the snapshot")(error);
        await dropSnapshot();
        this.attempted = undefined;
        return this.prepare(job, ended.signal);
      });
      await fetched;
      const program = await job.program();
      ended.signal.throwIfAborted();
      job.onPhase("running");
      this.realm = job.realm;
      const outcome = await process.run(program, job.lines);
      if (outcome.resetError) report("resetting the libraries", outcome.resetError);
      return outcome;
    } finally {
      ended.abort();
      this.warmUp();
    }
  }

  private async prepare(job: Job, ended: AbortSignal): Promise<Process> {
    const { plan } = job;
    if (this.live?.used && this.realm !== job.realm) this.live.kill();
    const goesOn = continues(this.live?.kept ?? [], job.before);
    if (this.live?.kept.length && !goesOn) await this.live.serving(job).release();
    // Looking at storage would wait for a snapshot that is still being written.
    if (this.live && isReady(this.live, plan)) return this.live.serving(job);
    const snapshot = await this.snapshot();
    // A snapshot takes a new interpreter, in which the whole chain would have to run again.
    const canStore = !goesOn && !!(await openCache("snapshot"));
    ended.throwIfAborted();
    const { live, attempted } = this;
    const situation = { live, snapshot: snapshot?.coverage, attempted, canStore };
    const { interpreter, capture } = choose(plan, situation);
    const process = live && interpreter === "live" ? live.serving(job) : this.start(job, snapshot);
    await this.supply(process, job);

    job.onPhase("importing");
    process.coverage = joined(process.coverage, coverageOf(plan));
    const record = { runtime: this.runtime, coverage: process.coverage };
    const idle = new Promise((done) => {
      ended.addEventListener("abort", done);
      setTimeout(done, LONG_RUN_MS);
    });
    job.onSnapshot = (header, heap) => saveSnapshot({ ...record, header }, heap, idle);
    await process.request({ kind: "preload", modules: plan.modules, rehearse: capture, capture });
    if (capture) this.attempted = joined(this.attempted, process.coverage);
    return process;
  }

  /** What is there before Python wants it saves asking. An import under way sees no messages. */
  private async supply(process: Process, { plan, downloads }: Job): Promise<void> {
    const supplyWhenHere = (pack: Download) => downloads.whenHere(pack, () => process.supply(pack));
    const toBeRead = hasModules(process.coverage, plan) ? plan.atRun : plan.downloads;
    for (const pack of toBeRead) supplyWhenHere(pack);
    await process.started;
    if (!process.canAsk) await Promise.all(plan.downloads.map(supplyWhenHere));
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
    const { index, packs, basePlan } = this.page;
    const needs = snapshot?.header.needs ?? basePlan.packs.map((place) => packs[place]);
    this.process?.kill();
    this.process = new Process(client, this.makeWorker, index, needs, snapshot);
    this.process.started.catch((error) => {
      if (snapshot && error.reason === "crashed") dropSnapshot();
    });
    return this.process;
  }
}
