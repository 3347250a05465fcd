// Completion of names and attributes, and the signature of the function being called.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  currentCompletions,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../../dom";
import { say } from "../words";
import { Inference, type Surroundings, WORD } from "./inference";

const TEXT_NODES = /^(String|FormatString|Comment|Number)$/;
const STILL_A_WORD = /^[\p{L}\p{M}\p{N}_]*$/u;

type Infer = (state: EditorState, position: number) => Inference;

export function help(surroundings: () => Surroundings): Extension {
  const infer: Infer = (state, position) =>
    new Inference(state.sliceDoc(0, position), surroundings());
  const override = [
    (context: CompletionContext) => completions(context, infer),
    localCompletionSource,
    globalCompletion,
  ];
  return [
    // With nothing chosen, Enter after a finished word is still a new line.
    autocompletion({ override, selectOnOpen: false, icons: false }),
    EditorState.phrases.of({ Completions: say("completions") }),
    signatures(infer),
  ];
}

export const isListOpen = (view: EditorView) => currentCompletions(view.state).length > 0;

/** Takes the chosen completion or, with none chosen, the first. */
export function takeCompletion(view: EditorView): boolean {
  if (!isListOpen(view)) return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

async function completions(
  { state, pos, explicit }: CompletionContext,
  infer: Infer,
): Promise<CompletionResult | null> {
  if (TEXT_NODES.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
  const word = state.sliceDoc(state.doc.lineAt(pos).from, pos).match(WORD)?.[0] ?? "";
  const inference = infer(state, pos);
  const found = { from: pos - word.length, validFor: STILL_A_WORD };
  const attributes = await inference.attributes();
  if (attributes) return { ...found, options: [...attributes.keys()].map((label) => ({ label })) };
  if (!word && !explicit) return null;
  const options: Completion[] = inference.earlierNames().map((label) => ({ label }));
  const parameters = (await inference.call())?.signature.matchAll(/[(,] ?(\w+=)/g) ?? [];
  for (const [, label] of parameters) options.push({ label, boost: 1 });
  return { ...found, options };
}

function signatures(infer: Infer): Extension {
  const setTooltip = StateEffect.define<Tooltip | null>();
  const tooltip = StateField.define<Tooltip | null>({
    create: () => null,
    update(shown, { effects, changes }) {
      const effect = effects.find((each) => each.is(setTooltip));
      return effect ? effect.value : shown && { ...shown, pos: changes.mapPos(shown.pos) };
    },
    provide: (field) => showTooltip.from(field),
  });
  const follower = EditorView.updateListener.of(async (update) => {
    if (!update.docChanged && !update.selectionSet && !update.focusChanged) return;
    const { view, state } = update;
    const { head } = state.selection.main;
    const call = await (view.hasFocus ? infer(state, head).call() : undefined);
    const isCurrent = view.state.doc === state.doc && view.state.selection.main.head === head;
    if (!isCurrent || (!call && !view.state.field(tooltip))) return;
    const text = call && view.hasFocus ? call.name + call.signature : "";
    const create = () => ({
      dom: make("div", { className: "ps-signature", role: "tooltip" }, text),
    });
    const pos = state.doc.lineAt(head).from;
    view.dispatch({ effects: setTooltip.of(text ? { pos, above: true, create } : null) });
  });
  return [tooltip, follower];
}
