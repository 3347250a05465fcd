// Lets `node --test` import the page's TypeScript, which is written for a bundler.

import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { transformSync } from "../../build_scripts/web/node_modules/esbuild/lib/main.js";

registerHooks({
  resolve(specifier, context, next) {
    const lacksEnding = context.parentURL?.endsWith(".ts") && /^\.(.*\/)?[\w-]+$/.test(specifier);
    return next(lacksEnding ? `${specifier}.ts` : specifier, context);
  },
  load(url, context, next) {
    if (!url.endsWith(".ts")) return next(url, context);
    const options = { loader: "ts", format: "esm", target: "node26" };
    const { code } = transformSync(readFileSync(new URL(url), "utf8"), options);
    return { format: "module", source: code, shortCircuit: true };
  },
});
