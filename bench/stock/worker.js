// Pyodide as its own documentation starts it.

import { loadPyodide } from "./pyodide.mjs";

const FIGURES = `
import base64, io, sys
figures = []
if plt := sys.modules.get("matplotlib.pyplot"):
    for number in plt.get_fignums():
        plt.figure(number).savefig(png := io.BytesIO(), format="png")
        figures.append(base64.b64encode(png.getvalue()).decode())
    plt.close("all")
figures
`;

let started;
let text;

self.onmessage = async ({ data: { code, files } }) => {
  try {
    text = "";
    const stdout = (line) => {
      text += `${line}\n`;
    };
    started ??= loadPyodide({ env: { MPLBACKEND: "Agg" }, stdout, stderr() {} });
    const pyodide = await started;
    const everything = [code, ...Object.values(files)].join("\n");
    await pyodide.loadPackagesFromImports(everything, { messageCallback() {} });
    for (const [name, source] of Object.entries(files)) pyodide.FS.writeFile(name, source);
    pyodide.runPython(code);
    postMessage({ text, figures: pyodide.runPython(FIGURES).toJs() });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
