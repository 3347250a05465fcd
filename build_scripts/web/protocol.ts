// What the page, the worker and the service worker tell each other.

import {
  DATA_SUFFIX,
  type Download,
  type Outcome,
  PACK_SUFFIX,
  type Pack,
  type Program,
  type RunEvent,
} from "./wire";

export interface SnapshotHeader {
  /** JSON that only the worker reads. */
  surroundings: string;
  /** The packs that restoring reads. */
  needs: Download[];
}

/** What a worker needs before it can go on. */
export type Question = { kind: "pack"; pack: Pack } | { kind: "line" };

export type ToWorker =
  | { kind: "start"; site: string; index: Pack; needs: string[]; snapshot?: SnapshotHeader }
  | { kind: "bytes"; name: string; bytes: ArrayBuffer }
  | { kind: "slice"; bytes: ArrayBuffer }
  | { kind: "preload"; modules: string[]; rehearse: boolean; capture?: boolean }
  | { kind: "run"; program: Program; lines: string[] };

export type FromWorker =
  | { kind: "done"; outcome?: Outcome; canAsk: boolean }
  | { kind: "question"; id: string; question: Question }
  | { kind: "snapshot"; header: SnapshotHeader; heap: ArrayBuffer[] }
  | { kind: "event"; event: RunEvent }
  | { kind: "unreachable"; cause: string }
  | { kind: "dead"; cause: string };

/** A heap travels and is stored in slices, so that no whole second copy need exist for long. */
export const SLICE_BYTES = 8 * 2 ** 20;
export const MAILBOX_HEADER = "x-pathshala-mailbox";
export const ASK_AGAIN = 204;

/** The page verifies and keeps these files itself, so the service worker leaves them alone. */
export const isDownload = (address: string) =>
  address.endsWith(PACK_SUFFIX) || address.endsWith(DATA_SUFFIX);

/** Caches and storage keys are per origin, and one origin can hold many sites. */
export const storageName = (site: string, part: string) =>
  `pathshala:${new URL(site).pathname}:${part}`;

/** Frees a buffer now, where the browser can, instead of at some later garbage collection. */
export const release = (buffer: ArrayBuffer) => void buffer.transfer?.(0);
