// The build's way into Pyodide and KaTeX: one job on stdin, its result in a file.

import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

const jobs = {
  script: () => import("./script"),
  run: () => import("./run"),
  maths: () => import("./maths"),
};

const [name, resultFile] = process.argv.slice(2);
const { default: job } = await jobs[name as keyof typeof jobs]();
writeFileSync(resultFile, JSON.stringify(await job((await json(process.stdin)) as never)));
process.exit(0);
