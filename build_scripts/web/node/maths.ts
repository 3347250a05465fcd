import katex from "katex";
import type { MathsJob, Typeset } from "../wire";

export function typeset({ formulas }: MathsJob): Typeset[] {
  return formulas.map(([tex, displayMode]) => {
    try {
      return { html: katex.renderToString(tex, { displayMode, strict: false }) };
    } catch (error) {
      return { error: (error as Error).message };
    }
  });
}
