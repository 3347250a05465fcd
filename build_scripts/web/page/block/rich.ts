// Shows HTML, Markdown or LaTeX in place of its plain text. Nothing in it can run or make a request.

import { make } from "../../dom";
import { noting } from "../mishaps";

// The frame may run no script, and its policy allows no request. Cleaning is the second defence,
// and removes what a policy does not cover: links, and hints to connect.
const FRAME_HEAD = `<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<style>body{display:flow-root;margin:0;padding:8px;font:14px/1.5 sans-serif;color:#111;background:#fff}
table{border-collapse:collapse}td,th{padding:2px 8px}img{max-width:100%}</style>`;
const ADDRESSES = /^(src|srcset|href|xlink:href|poster|background|action|formaction|ping)$/;
const LARGEST_EMS = 50;

/** If its library cannot be fetched, or its formula cannot be read, the plain text stays. */
export async function showRich(box: HTMLElement): Promise<void> {
  const { format, source = "" } = box.dataset;
  try {
    if (format === "latex") return box.replaceChildren(await typeset(source));
    const html = format === "markdown" ? await (await import("marked")).parse(source) : source;
    box.replaceChildren(framed(await cleaned(html), box.textContent ?? ""));
  } catch (error) {
    noting(`showing ${format}`)(error);
  }
}

async function typeset(tex: string): Promise<HTMLElement> {
  const { default: katex } = await import("katex");
  const formula = make("div", { className: "ps-maths", tabIndex: 0 });
  katex.render(tex, formula, { displayMode: true, strict: false, maxSize: LARGEST_EMS });
  return formula;
}

async function cleaned(html: string): Promise<string> {
  const purifier = (await import("dompurify")).default();
  purifier.addHook("beforeSanitizeElements", (node) => {
    // A sheet with a tag in it, even in a comment, would be dropped whole.
    if (node instanceof HTMLStyleElement) {
      node.textContent = node.textContent.replaceAll("<", "\\3c ");
    }
    // An estimator's diagram has no colours until its script chooses them.
    if (node instanceof Element && node.matches(".sk-top-container")) node.classList.add("light");
  });
  purifier.addHook("uponSanitizeAttribute", (element, attribute) => {
    const { attrName, attrValue } = attribute;
    const isEmbedded = attrName === "src" && attrValue.startsWith("data:image/");
    const isInsideSvg = element.localName !== "a" && /href$/.test(attrName) && attrValue[0] === "#";
    if (ADDRESSES.test(attrName) && !isEmbedded && !isInsideSvg) attribute.keepAttr = false;
  });
  return purifier.sanitize(html, { FORCE_BODY: true, FORBID_TAGS: ["form", "area"] });
}

function framed(html: string, title: string): HTMLIFrameElement {
  const frame = make("iframe", { title: title.slice(0, 200) });
  // With no scripts, having the page's origin only lets the page measure it.
  frame.setAttribute("sandbox", "allow-same-origin");
  frame.srcdoc = FRAME_HEAD + html;
  frame.onload = () => {
    const root = frame.contentDocument?.documentElement;
    if (!root) return;
    const fit = () => {
      const scrollbar = Math.max(frame.clientHeight - root.clientHeight, 0);
      frame.style.height = `${root.offsetHeight + scrollbar + 1}px`;
    };
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
    fit();
  };
  return frame;
}
