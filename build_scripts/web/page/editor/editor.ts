// CodeMirror. It is its own chunk, fetched when a reader first edits.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { centre } from "../../dom";
import { say } from "../words";
import { help, isListOpen, takeCompletion } from "./help";
import type { Surroundings } from "./inference";
import { keyRow } from "./keys";

const colour = (name: string) => `var(--md-code-hl-${name}-color)`;
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: colour("keyword") },
  { tag: tags.string, color: colour("string") },
  { tag: tags.number, color: colour("number") },
  { tag: tags.comment, color: colour("comment") },
  { tag: tags.function(tags.definition(tags.variableName)), color: colour("function") },
]);

const fromOutside = Annotation.define<true>();
const markLine = StateEffect.define<number | undefined>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from } = newDoc.line(Math.min(effect.value, newDoc.lines));
    return Decoration.set(Decoration.line({ class: "ps-failed" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface Listener {
  onType(code: string): void;
  onRun(): void;
  onLeave(): void;
  surroundings(): Surroundings;
}

const binding = (key: string, act: () => void) => ({
  key,
  run() {
    act();
    return true;
  },
});

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, code: string, listener: Listener, left: AbortSignal) {
    const { onType, onRun, onLeave, surroundings } = listener;
    function leave(view: EditorView): boolean {
      if (isListOpen(view)) return false;
      onLeave();
      return true;
    }
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        // Completion would take Escape even while its list is only on the way.
        Prec.highest(keymap.of([{ key: "Escape", run: leave }])),
        keymap.of([
          binding("Ctrl-Enter", onRun),
          binding("Cmd-Enter", onRun),
          { key: "Tab", run: takeCompletion },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        pythonLanguage,
        syntaxHighlighting(colours),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        history(),
        lineNumbers(),
        markedLine,
        help(surroundings),
        EditorView.contentAttributes.of({ "aria-label": say("editor"), tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const typed = docChanged && !transactions.some((each) => each.annotation(fromOutside));
          if (typed) onType(state.doc.toString());
        }),
      ],
    });
    parent.append(keyRow(this.view, left));
    left.addEventListener("abort", () => this.view.destroy());
  }

  /** Replaces only what differs, so that the caret stays. */
  show(code: string): void {
    const old = this.view.state.doc.toString();
    if (old === code) return;
    const shorter = Math.min(old.length, code.length);
    let from = 0;
    let tail = 0;
    while (from < shorter && old[from] === code[from]) from++;
    while (from + tail < shorter && old.at(-1 - tail) === code.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: code.slice(from, code.length - tail) };
    this.view.dispatch({ changes, annotations: fromOutside.of(true) });
  }

  mark(line?: number): void {
    const { view } = this;
    view.dispatch({ effects: markLine.of(line) });
    if (!line) return;
    // CodeMirror's own scrolling would move the page too, away from the error's explanation.
    const { doc } = view.state;
    centre(view.scrollDOM, view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from).top);
  }

  focus(): void {
    this.view.focus();
  }
}
