/** An error with its stack and all of its causes, as text for a log or a bug report. */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Only Chromium's stack begins with the message.
  const stack = (error.stack ?? "").replace(String(error), "").replace(/^\n/, "");
  const cause = error.cause === undefined ? "" : `Caused by: ${describe(error.cause)}`;
  return [String(error), stack, cause].filter(Boolean).join("\n");
}
