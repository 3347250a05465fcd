import katex from "katex";

export default function typeset(formulas: [tex: string, display: boolean][]) {
  return formulas.map(([tex, displayMode]) => {
    try {
      return { html: katex.renderToString(tex, { displayMode, strict: false }) };
    } catch (error) {
      return { error: (error as Error).message };
    }
  });
}
