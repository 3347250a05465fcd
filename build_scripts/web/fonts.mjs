// Fonts are half of what a lesson weighs on opening, so these plugins cut them to what is used.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";

const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, at) => 32 + at));
const USUAL_MATHS = `${ASCII}\u00a0\u200bαβγδθλμπρσφχΣΔ−±×⋅∗∣∥≈≠≤≥∼∝∞→⇒∈′…⋯⊤⌈⌉⌊⌋√ˉˆ`;
const OFTEN_USED = /KaTeX_(Main|Math)-/;

async function cut(path, options, text) {
  const settings = { targetFormat: "woff2", noHinting: true, ...options };
  return { contents: await subsetFont(readFileSync(path), text, settings), loader: "file" };
}

/** A browser tries the last face first, so it fetches the whole font only for a rarer sign. */
function withUsualSigns(face) {
  if (!OFTEN_USED.test(face)) return face;
  const range = [...USUAL_MATHS].map((sign) => `U+${sign.codePointAt(0).toString(16)}`).join();
  return face + face.replace("url(", "url(usual:").replace("}", `unicode-range:${range}}`);
}

export const mathsFonts = {
  name: "maths-fonts",
  setup(bundler) {
    bundler.onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      // Every supported browser reads WOFF2.
      contents: readFileSync(path, "utf8")
        .replace(/,\s*url\([^)]+\.(woff|ttf)"?\) format\("\w+"\)/g, "")
        .replace(/@font-face {[^}]*}/g, withUsualSigns),
      loader: "css",
    }));
    bundler.onResolve({ filter: /^usual:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("usual:", "")),
      namespace: "usual",
    }));
    bundler.onLoad({ filter: /./, namespace: "usual" }, ({ path }) => cut(path, {}, USUAL_MATHS));
  },
};

/** Its ligatures are most of it, and are turned off. fonts.css has the range. */
export const codeFont = {
  name: "code-font",
  setup(bundler) {
    const codes = Array.from({ length: 0x2216 }, (_, code) => code);
    bundler.onLoad({ filter: /jetbrains-mono.*\.woff2$/ }, ({ path }) =>
      cut(path, { keepFeatures: [] }, String.fromCodePoint(...codes)),
    );
  },
};
