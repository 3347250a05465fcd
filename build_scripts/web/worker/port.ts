// The worker's side of its conversation with the page.

import { describe } from "../errors";
import type { FromWorker, Question, ToWorker } from "../protocol";
import { PACKS, type Pack } from "../wire";
import { awaitAnswer, hasMailbox, requestNow } from "./mailbox";

const send = self.postMessage.bind(self);

export const post = (message: FromWorker, transfer: Transferable[] = []) =>
  send(message, { transfer });

const DIRECT_TRIES = 3;

export class Port {
  site = "";
  canAsk = false;
  private readonly received = new Map<string, Uint8Array>();
  private readonly slices: ArrayBuffer[] = [];
  private onArrival = () => {};

  async connect(site: string): Promise<void> {
    this.site = site;
    this.canAsk = await hasMailbox(site);
  }

  receive(message: ToWorker & { kind: "bytes" | "slice" }): void {
    if (message.kind === "slice") this.slices.push(message.bytes);
    else this.received.set(message.name, new Uint8Array(message.bytes));
    this.onArrival();
  }

  async arrived(...names: string[]): Promise<void> {
    await this.until(() => names.every((name) => this.received.has(name)));
  }

  async nextSlice(): Promise<ArrayBuffer> {
    await this.until(() => this.slices.length > 0);
    return this.slices.shift() as ArrayBuffer;
  }

  fetchNow<T>(pack: Pack, open: (packed: Uint8Array) => T): T {
    for (let tries = 1; ; tries++) {
      try {
        const packed = this.received.get(pack.name) ?? this.download(pack);
        const opened = open(packed);
        this.received.set(pack.name, packed);
        return opened;
      } catch (error) {
        // With a mailbox, the page has verified and retried already.
        if (!this.canAsk && tries < DIRECT_TRIES) continue;
        if (!pack.optional) post({ kind: "unreachable", cause: describe(error) });
        throw error;
      }
    }
  }

  ask(question: Question): Uint8Array | null {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    post({ kind: "question", id, question });
    return awaitAnswer(this.site, id);
  }

  private download(pack: Pack): Uint8Array {
    const bytes = this.canAsk
      ? this.ask({ kind: "pack", pack })
      : new Uint8Array(requestNow(this.site + PACKS + pack.name).response);
    if (bytes?.length !== pack.size) throw new Error(`${pack.name} did not arrive`);
    return bytes;
  }

  private async until(ready: () => boolean): Promise<void> {
    while (!ready()) {
      await new Promise<void>((resume) => {
        this.onArrival = resume;
      });
    }
  }
}
