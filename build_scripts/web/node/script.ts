// Bytecode, and whatever else the build works out for Python, must come from that very Python.

import { readFileSync, writeFileSync } from "node:fs";
import { startInterpreter } from "../engine/pyodide/interpreter";
import type { ScriptJob } from "../wire";
import { openLibrary } from "./library";

export async function runScript({ library, script, input, output }: ScriptJob): Promise<null> {
  const { pyodide } = await startInterpreter(await openLibrary(library), { PYTHONHASHSEED: "0" });
  pyodide.FS.writeFile("/tmp/input.zip", readFileSync(input));
  pyodide.runPython(script);
  writeFileSync(output, pyodide.FS.readFile("/tmp/output.zip"));
  return null;
}
