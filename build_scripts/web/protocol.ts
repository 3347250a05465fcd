// What the build, the page, the worker and the service worker tell each other.

/** A file of the site whose name begins with its SHA-256. */
export interface Download {
  name: string;
  size: number;
  /** The package that the loading indicator names. */
  label: string;
}

export interface Pack extends Download {
  unpackedSize: number;
  /** Source text alone: a run can go on without it. */
  optional: boolean;
}

export interface Program {
  name: string;
  code: string;
  /** Helpers, data and uploads, for the working folder. */
  files: Record<string, string | Uint8Array>;
  /** The documented output to compare with. */
  expected?: string;
  tolerance?: number;
  /** The source of an exercise's check. */
  check?: string;
  /** Variables whose lists fill the block's choices. */
  options?: string[];
}

export type Notice = "outputCapped" | "figuresCapped" | "figureTooLarge" | "animation";

export type RunEvent =
  | { kind: "stdout" | "stderr"; text: string }
  /** The last line, which is unfinished, now reads so. */
  | { kind: "redraw"; text: string }
  /** It replaces any figure that the run has shown at `place`. */
  | {
      kind: "figure";
      place: number;
      svg: string;
      width: number;
      height: number;
      description: string;
    }
  | { kind: "notice"; notice: Notice };

export interface Failure {
  explanation: string;
  traceback?: string;
  line?: number;
  /** The code with a keyboard's stray characters replaced. */
  fixedCode?: string;
}

export interface Outcome {
  failure?: Failure;
  matches?: boolean;
  verdict?: { passed: boolean; message: string };
  options?: Record<string, string[]>;
  /** The next run needs a new interpreter. */
  spoiled?: boolean;
}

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
  | { kind: "done"; outcome: Outcome; canAsk: boolean }
  | { kind: "question"; id: string; question: Question }
  | { kind: "snapshot"; header: SnapshotHeader; heap: ArrayBuffer[] }
  | { kind: "event"; event: RunEvent }
  | { kind: "unreachable" }
  | { kind: "dead"; reason: string };

/** A heap travels and is stored in slices, so that no whole second copy need exist for long. */
export const SLICE_BYTES = 8 * 2 ** 20;
export const ASSETS = "assets/pathshala/";
export const PACKS = `${ASSETS}packs/`;
/** A static file too, so that asking whether a service worker is there is never a 404. */
export const MAILBOX = `${ASSETS}mailbox.txt`;
export const MAILBOX_HEADER = "x-pathshala-mailbox";
export const ASK_AGAIN = 204;

/** Caches and storage keys are per origin, and one origin can hold many sites. */
export const storageName = (site: string, part: string) =>
  `pathshala:${new URL(site).pathname}:${part}`;

/** Frees a buffer now, where the browser can, instead of at some later garbage collection. */
export const release = (buffer: ArrayBuffer) => void buffer.transfer?.(0);
