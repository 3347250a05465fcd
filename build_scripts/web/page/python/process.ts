// One worker, from its start to its death.

import type {
  Download,
  FromWorker,
  Outcome,
  Pack,
  Question,
  RunEvent,
  SnapshotHeader,
  ToWorker,
} from "../../protocol";
import { SITE } from "../spec";
import type { Downloads } from "./downloads";
import { type Answer, offerAnswer } from "./mailbox";
import { type Snapshot, slicesOf } from "./snapshots";
import { Trouble } from "./trouble";

/** Whoever is using the process just now. */
export interface Client {
  downloads: Downloads;
  onEvent?(event: RunEvent): void;
  onSnapshot?(header: SnapshotHeader, heap: ArrayBuffer[]): void;
  askLine?(): Promise<string | null>;
}

export class Process {
  /** Whether it can ask the page for a pack or a line while Python waits. */
  canAsk = false;
  /** Once a reader's code has run, its memory is not fit for a snapshot. */
  used = false;
  dead = false;
  readonly started: Promise<unknown>;
  private worker?: Worker;
  private readonly created: Promise<unknown>;
  private readonly sent = new Map<string, Promise<void>>();
  private waiting?: { resolve(outcome: Outcome): void; reject(error: unknown): void };
  private cause: unknown;

  constructor(
    public client: Client,
    makeWorker: Promise<() => Worker>,
    index: Pack,
    /** The packs that starting reads. */
    needs: Download[],
    snapshot?: Snapshot,
  ) {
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
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.onerror = () => this.kill(new Trouble("crashed"));
      this.worker.postMessage(start);
    });
    const supplied = Promise.all([index, ...needs].map((pack) => this.supply(pack)));
    supplied.then(() => snapshot && this.sendHeap(snapshot)).catch((error) => this.kill(error));
    this.created.catch((error) => this.kill(error));
  }

  request(message: ToWorker): Promise<Outcome> {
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

  private reply(): Promise<Outcome> {
    if (this.dead) return Promise.reject(this.cause);
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  private receive(message: FromWorker): void {
    if (this.dead) return;
    switch (message.kind) {
      case "done":
        this.canAsk = message.canAsk;
        this.waiting?.resolve(message.outcome);
        break;
      case "question":
        offerAnswer(message.id, this.answer(message.question));
        break;
      case "event":
        this.client.onEvent?.(message.event);
        break;
      case "snapshot":
        this.client.onSnapshot?.(message.header, message.heap);
        break;
      case "unreachable":
        this.kill(new Trouble("network"));
        break;
      case "dead": {
        const overflow = /call stack|too much recursion/i.test(message.reason);
        this.kill(new Trouble(overflow ? "stackOverflow" : "crashed"));
      }
    }
  }

  private async answer(question: Question): Promise<Answer> {
    if (question.kind === "line") return (await this.client.askLine?.()) ?? null;
    try {
      return await this.client.downloads.get(question.pack);
    } catch (error) {
      // A half-finished import must not reach the next run.
      if (!question.pack.optional) this.kill(error);
      return null;
    }
  }
}
