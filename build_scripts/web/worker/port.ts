// The worker's side of its conversation with the page.

import { type Download, type FromWorker, PACKS, type Pack, type Question } from "../protocol";
import { awaitAnswer, hasMailbox, requestNow } from "./mailbox";

export const post: (message: FromWorker) => void = self.postMessage.bind(self);

const DIRECT_TRIES = 3;

export class Port {
  site = "";
  canAsk = false;
  private readonly received = new Map<string, Uint8Array>();
  private readonly awaited = new Map<string, () => void>();

  async connect(site: string): Promise<void> {
    this.site = site;
    this.canAsk = await hasMailbox(site);
  }

  receive(name: string, bytes: ArrayBuffer): void {
    this.received.set(name, new Uint8Array(bytes));
    this.awaited.get(name)?.();
  }

  /** Waits for bytes that the page sends unasked, and forgets them. */
  async take(name: string): Promise<Uint8Array> {
    await this.arrival(name);
    const bytes = this.received.get(name) as Uint8Array;
    this.received.delete(name);
    return bytes;
  }

  async fetch(pack: Download): Promise<void> {
    if (!this.received.has(pack.name)) post({ kind: "want", pack });
    await this.arrival(pack.name);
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
        if (!pack.optional) post({ kind: "unreachable" });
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

  private async arrival(name: string): Promise<void> {
    if (this.received.has(name)) return;
    await new Promise<void>((arrived) => this.awaited.set(name, arrived));
  }
}
