// What has gone wrong in this tab, kept for a bug report. Nothing is sent anywhere.

import { describe } from "../errors";

const KEPT = 10;

const earlier: string[] = [];

/** For `catch`, where the page can go on without what failed. */
export function noting(doing: string): (error: unknown) => undefined {
  return (error) => {
    const line = `${doing}: ${error}`;
    if (!earlier.includes(line)) earlier.push(line);
    if (earlier.length > KEPT) earlier.shift();
  };
}

/** Logs a failure that the reader is told of, and returns the text of its report. */
export function report(doing: string, error: unknown): string {
  console.error(`${doing}: ${describe(error)}`);
  const address = location.origin + location.pathname;
  const before = earlier.length ? ["", "Earlier:", ...earlier] : [];
  return [doing, address, navigator.userAgent, "", describe(error), ...before].join("\n");
}
