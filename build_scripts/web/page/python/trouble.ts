/** Why a run ended without an outcome. All but "stopped" name a phrase of the catalogue. */
export class Trouble extends Error {
  constructor(readonly reason: "stopped" | "network" | "missing" | "crashed" | "stackOverflow") {
    super(reason);
  }
}
