export type Reason = "stopped" | "network" | "missing" | "crashed" | "stackOverflow" | "pageError";

/** Why a run ended without an outcome. Each reason names a phrase. */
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
