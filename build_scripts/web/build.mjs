// Bundles everything that the Python package serves or runs under Node.

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import wabt from "wabt";
import { applyPatches } from "./engine/pyodide/patches.mjs";
import { codeFont, mathsFonts } from "./fonts.mjs";

const OUT = "../pathshala/bundle";

const patchedPyodide = {
  name: "patched-pyodide",
  setup(bundler) {
    bundler.onLoad({ filter: /pyodide(\.asm)?\.mjs$/ }, ({ path }) => ({
      contents: applyPatches(basename(path), readFileSync(path, "utf8")),
    }));
  },
};

const common = {
  bundle: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  metafile: true,
  logLevel: "error",
  target: ["chrome112", "firefox114", "safari16.4"],
  loader: { ".woff2": "file", ".woff": "file" },
};
const engine = { plugins: [patchedPyodide], external: ["node:*", "ws"] };

rmSync(OUT, { recursive: true, force: true });
// Fonts get sheets of their own. When a sheet's media queries change, Chromium drops its fonts and
// asks for them again, too late for a page that is being printed.
const results = await Promise.all(
  [
    {
      entryPoints: {
        page: "page/main.ts",
        style: "page/style/main.css",
        maths: "katex/dist/katex.css",
      },
      entryNames: "[name]-[hash]",
      outdir: `${OUT}/page`,
      splitting: true,
      plugins: [mathsFonts],
    },
    {
      entryPoints: ["site/main.ts", "site/site.css", "site/fonts.css"],
      outdir: `${OUT}/site`,
      splitting: true,
      plugins: [codeFont],
    },
    { entryPoints: ["service/main.ts"], outfile: `${OUT}/service.js`, format: "iife" },
    { entryPoints: ["worker/main.ts"], outfile: `${OUT}/worker.js`, ...engine },
    {
      entryPoints: ["node/main.ts"],
      outdir: `${OUT}/node`,
      outExtension: { ".js": ".mjs" },
      splitting: true,
      target: "node24",
      // Pyodide would otherwise import "ws", for sockets that no block opens.
      banner: { js: "globalThis.require??=process.getBuiltinModule;" },
      ...engine,
    },
  ].map((options) => build({ ...common, ...options })),
);

for (const name of ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]) {
  cpSync(`node_modules/pyodide/${name}`, `${OUT}/core/${name}`);
}
cpSync("node_modules/pyodide/package.json", `${OUT}/core/package.json`);
cpSync(
  "node_modules/@fontsource/noto-sans-bengali/files/noto-sans-bengali-bengali-400-normal.woff",
  `${OUT}/core/bengali.woff`,
);

const support = (await wabt()).parseWat("support.wat", readFileSync("numpy/support.wat", "utf8"), {
  annotations: true,
});
support.validate();
writeFileSync(`${OUT}/core/libsupport.so`, support.toBinary({}).buffer);

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  return [`==== ${name} ${version} (${license})`, ...texts].join("\n\n");
}

const bundled = results
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .map((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0])
  .filter((folder) => folder && existsSync(folder));
const licences = [...new Set(bundled)].sort().map(licenceOf);
const changes = readFileSync("engine/pyodide/patches.mjs", "utf8");
writeFileSync(`${OUT}/licences.txt`, [changes, ...licences].join("\n\n"));
