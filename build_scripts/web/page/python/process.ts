// One worker, from its start to its death.

import type { FromWorker, Question, SnapshotHeader, ToWorker } from "../../protocol";
import type { Download, Outcome, Pack, Program, RunEvent } from "../../wire";
import { report } from "../mishaps";
import type { Downloads } from "../network/downloads";
import { SITE } from "../spec";
import { Trouble } from "../trouble";
import type { Coverage, Live } from "./choice";
import { type Answer, offerAnswer } from "./mailbox";
import { type Snapshot, slicesOf } from "./snapshots";

/** A program can ask too, and must get nothing but packs. */
const PACK_NAME = /^[0-9a-f]{20}\.pack$/;

/** Whoever is using the process just now. */
export interface Client {
  downloads: Downloads;
  onEvent?(event: RunEvent): void;
  onSnapshot?(header: SnapshotHeader, heap: ArrayBuffer[]): void;
  askLine?(): Promise<string | null>;
}

export class Process implements Live {
  /** Whether it can ask the page for a pack or a line while Python waits. */
  canAsk = false;
  used = false;
  /** The key of each block whose work is in its namespace. */
  kept: string[] = [];
  coverage: Coverage;
  dead = false;
  readonly started: Promise<unknown>;
  private worker?: Worker;
  private readonly created: Promise<unknown>;
  private readonly sent = new Map<string, Promise<void>>();
  private waiting?: { resolve(outcome?: Outcome): void; reject(error: unknown): void };
  private cause: unknown;
  private isSpoiled = false;

  constructor(
    private client: Client,
    makeWorker: Promise<() => Worker>,
    index: Pack,
    /** The packs that starting reads. */
    needs: Download[],
    snapshot?: Snapshot,
  ) {
    this.coverage = snapshot?.coverage ?? { modules: [], packs: [] };
    this.started = this.reply();
    this.started.catch(() => {}); // Whoever needs the process awaits this.
    const names = needs.map(({ name }) => name);
    const start: ToWorker = {
      kind: "start",
      site: SITE,
      index,
      needs: names,
      snapshot: snapshot?.header,
    };
    this.created = makeWorker.then((make) => {
      if (this.dead) return;
      this.worker = make();
      this.worker.onmessage = ({ data }) => this.receive(data).catch((error) => this.kill(error));
      this.worker.onerror = ({ message }) =>
        this.kill(new Trouble("crashed", message ?? "the worker's script did not load"));
      this.worker.postMessage(start);
    });
    const supplied = Promise.all([index, ...needs].map((pack) => this.supply(pack)));
    supplied.then(() => snapshot && this.sendHeap(snapshot)).catch((error) => this.kill(error));
    this.created.catch((error) => this.kill(error));
  }

  serving(client: Client): this {
    this.client = client;
    return this;
  }

  async run(program: Program, lines: string[]): Promise<Outcome> {
    this.used = true;
    const outcome = (await this.request({ kind: "run", program, lines })) as Outcome;
    this.kept = outcome.kept;
    this.isSpoiled = outcome.spoiled;
    if (this.isSpoiled && !this.kept.length) this.kill();
    return outcome;
  }

  /** Drops what it has kept. If that cannot leave it clean, it dies. */
  async release(): Promise<void> {
    this.kept = [];
    if (this.isSpoiled) this.kill();
    else await this.request({ kind: "release" });
  }

  request(message: ToWorker): Promise<Outcome | undefined> {
    this.worker?.postMessage(message);
    return this.reply();
  }

  async supply(pack: Download): Promise<void> {
    if (!this.sent.has(pack.name)) this.sent.set(pack.name, this.send(pack));
    await this.sent.get(pack.name);
  }

  private async send(pack: Download): Promise<void> {
    try {
      const bytes = await this.client.downloads.get(pack);
      await this.created;
      this.worker?.postMessage({ kind: "bytes", name: pack.name, bytes } satisfies ToWorker);
    } catch (error) {
      this.kill(error);
    }
  }

  kill(cause: unknown = new Trouble("stopped")): void {
    if (this.dead) return;
    this.dead = true;
    this.cause = cause;
    this.worker?.terminate();
    this.waiting?.reject(cause);
  }

  private async sendHeap(snapshot: Snapshot): Promise<void> {
    if (this.dead) return;
    for await (const bytes of slicesOf(snapshot)) {
      this.worker?.postMessage({ kind: "slice", bytes } satisfies ToWorker, [bytes]);
    }
  }

  private reply(): Promise<Outcome | undefined> {
    if (this.dead) return Promise.reject(this.cause);
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  private async receive(message: FromWorker): Promise<void> {
    if (this.dead) return;
    switch (message.kind) {
      case "done":
        this.canAsk = message.canAsk;
        this.waiting?.resolve(message.outcome);
        if (message.resetError) {
          report("resetting the libraries", message.resetError);
          this.kill();
        }
        break;
      case "question":
        offerAnswer(message.id, this.answer(message.question));
        break;
      case "event":
        this.client.onEvent?.(message.event);
        break;
      case "snapshot":
        // After a run, it could be the program that speaks, and a snapshot reaches every later one.
        if (!this.used) this.client.onSnapshot?.(message.header, message.heap);
        break;
      case "unreachable":
        this.kill(new Trouble("network", message.cause));
        break;
      case "dead": {
        const overflow = /call stack|too much recursion/i.test(message.cause);
        this.kill(new Trouble(overflow ? "stackOverflow" : "crashed", message.cause));
      }
    }
  }

  private async answer(question: Question): Promise<Answer> {
    if (question.kind === "line") return (await this.client.askLine?.()) ?? null;
    if (!PACK_NAME.test(question.pack.name)) return null;
    try {
      return await this.client.downloads.get(question.pack);
    } catch (error) {
      // A half-finished import must not reach the next run.
      if (!question.pack.optional) this.kill(error);
      return null;
    }
  }
}
