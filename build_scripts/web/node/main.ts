// The build's way into Pyodide and KaTeX: jobs come on stdin, one a line, until it ends.

import { createInterface } from "node:readline";
import { type Job, REPLY_MARK } from "../wire";

async function replyTo(job: Job): Promise<unknown> {
  switch (job.kind) {
    case "script":
      return (await import("./script")).runScript(job);
    case "run":
      return (await import("./run")).run(job);
    case "maths":
      return (await import("./maths")).typeset(job);
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await replyTo(JSON.parse(line));
  // On a line of its own, whatever a block has left unfinished in the log.
  process.stdout.write(`\n${REPLY_MARK}${JSON.stringify(reply)}\n`);
}
process.exit(0);
