// Requests over a line that comes and goes: how long to wait, and when to try again or give up.

import { FROM_NETWORK, isHtml } from "../../protocol";
import { type Reason, Trouble } from "../trouble";

/** After this many tries that brought nothing new, only a line that worked just now gets more. */
const TRIES = 3;
const PATIENCE_MS = 40_000;
const FIRST_PAUSE_MS = 300;
const PAUSE_MS = 1500;
const SILENCE_MS = 15_000;

/** On a slow line one request can starve behind others, so only silence on all is a stall. */
let lastByteAt = 0;

const reasonOf = ({ status }: Response): Reason => (status === 404 ? "missing" : "hostFault");

/** One request. */
export class Attempt {
  /** Whether the host has had its say, so that waiting for the line would not help. */
  answered = false;
  progressed = false;
  silenceMs = SILENCE_MS;

  constructor(
    readonly isFirst: boolean,
    private readonly signal: AbortSignal,
    private readonly onProgress: () => void,
  ) {}

  async fetch(address: string, options: RequestInit): Promise<Response> {
    const response = await fetch(address, { ...options, signal: this.signal });
    this.answered = response.status < 500;
    return response;
  }

  async *chunksOf(response: Response): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    if (!response.ok || !response.body) {
      throw new Trouble(reasonOf(response), `${response.url}: HTTP ${response.status}`);
    }
    const reader = response.body.getReader();
    for (let read = await reader.read(); read.value; read = await reader.read()) {
      lastByteAt = performance.now();
      yield read.value;
    }
  }

  /** Something has come that no earlier try brought. */
  progress(): void {
    this.progressed = true;
    this.onProgress();
  }
}

/** The requests of one run, or of one press of a button. */
export class Line {
  private lastProgressAt = Number.NEGATIVE_INFINITY;

  constructor(readonly signal = new AbortController().signal) {}

  /** Rejects with a Trouble. */
  async keepTrying<T>(name: string, work: (attempt: Attempt) => Promise<T>): Promise<T> {
    for (let tries = 1, isFirst = true; ; tries++, isFirst = false) {
      if (this.signal.aborted) throw new Trouble("stopped");
      const request = new AbortController();
      const attempt = new Attempt(isFirst, request.signal, () => {
        this.lastProgressAt = performance.now();
      });
      const stopWatching = this.watch(attempt, request);
      try {
        return await work(attempt);
      } catch (error) {
        if (this.signal.aborted) throw new Trouble("stopped");
        request.abort();
        if (attempt.progressed) tries = 1;
        if (tries >= TRIES && (attempt.answered || this.seemsDead())) {
          if (error instanceof Trouble) throw error;
          throw new Trouble("network", new Error(name, { cause: error }));
        }
      } finally {
        stopWatching();
      }
      await new Promise((resume) => setTimeout(resume, tries === 1 ? FIRST_PAUSE_MS : PAUSE_MS));
    }
  }

  private seemsDead(): boolean {
    return navigator.onLine === false || performance.now() - this.lastProgressAt > PATIENCE_MS;
  }

  private watch(attempt: Attempt, request: AbortController): () => void {
    const began = performance.now();
    const abort = () => request.abort();
    this.signal.addEventListener("abort", abort);
    const timer = setInterval(() => {
      const silence = performance.now() - Math.max(began, lastByteAt);
      if (silence > attempt.silenceMs) request.abort(new Error("nothing more came"));
    }, 500);
    return () => {
      clearInterval(timer);
      this.signal.removeEventListener("abort", abort);
    };
  }
}

/** For a script or a frame that did not load, since the browser does not say why. */
export async function diagnose(address: string, cause: unknown): Promise<Trouble> {
  try {
    const signal = AbortSignal.timeout(SILENCE_MS);
    const response = await fetch(address, { cache: "reload", headers: FROM_NETWORK, signal });
    return new Trouble(response.ok && !isHtml(response) ? "network" : reasonOf(response), cause);
  } catch {
    return new Trouble("network", cause);
  }
}
