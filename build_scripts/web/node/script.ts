// Bytecode, and whatever else the build works out for Python, must come from that very Python.

import { readFileSync, writeFileSync } from "node:fs";
import { startInterpreter } from "../engine/pyodide/interpreter";
import { type LibraryOnDisk, openLibrary } from "./library";

interface Job {
  library: LibraryOnDisk;
  script: string;
  input: string;
  output: string;
}

export default async function runScript({ library, script, input, output }: Job) {
  const { pyodide } = await startInterpreter(await openLibrary(library), { PYTHONHASHSEED: "0" });
  pyodide.FS.writeFile("/tmp/input.zip", readFileSync(input));
  pyodide.runPython(script);
  writeFileSync(output, pyodide.FS.readFile("/tmp/output.zip"));
  return null;
}
