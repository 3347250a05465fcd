// Bytecode must come from the Python that will run it.

import { readFileSync, writeFileSync } from "node:fs";
import { startInterpreter } from "../engine/pyodide/interpreter";
import { type LibraryOnDisk, openLibrary } from "./library";

interface Job {
  library: LibraryOnDisk;
  script: string;
  sources: string;
  bytecode: string;
}

export default async function compile({ library, script, sources, bytecode }: Job) {
  const { pyodide } = await startInterpreter(await openLibrary(library), { PYTHONHASHSEED: "0" });
  pyodide.FS.writeFile("/tmp/sources.zip", readFileSync(sources));
  pyodide.runPython(script);
  writeFileSync(bytecode, pyodide.FS.readFile("/tmp/bytecode.zip"));
  return null;
}
