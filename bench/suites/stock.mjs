// Runs a script on unpatched Pyodide, as the product's `script` job does on its packs.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "../../build_scripts/web/node_modules/pyodide/pyodide.mjs";

const { wheels, script, input } = await json(process.stdin);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const wheel of wheels) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "whl", { extractDir });
}
pyodide.FS.writeFile("/tmp/input.zip", readFileSync(input));
pyodide.runPython(script);
