import type { Phrase } from "./words";

export type Reason =
  | "stopped"
  | "network"
  | "missing"
  | "hostFault"
  | "noRoom"
  | "crashed"
  | "stackOverflow"
  | "pageError";

/** Why a run or a download came to nothing. Each reason names a phrase. */
export class Trouble extends Error {
  constructor(
    readonly reason: Reason,
    cause?: unknown,
  ) {
    super(reason, { cause });
  }

  /** Anything that nobody foresaw is a fault of the page's own code. */
  static of(error: unknown): Trouble {
    return error instanceof Trouble ? error : new Trouble("pageError", error);
  }
}

/** Where the site is at fault, a phrase that points to the reader's connection would mislead. */
export function phraseFor(error: unknown, otherwise: Phrase): Phrase {
  const { reason } = Trouble.of(error);
  return reason === "missing" || reason === "hostFault" ? reason : otherwise;
}
