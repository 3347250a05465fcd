// The values of controls, as they stand in a block's code.

import type { ControlSpec } from "../../wire";

export const valueIn = (code: string, { pattern }: ControlSpec) =>
  code.match(new RegExp(pattern, "m"))?.[2];

export const assigned = (code: string, { pattern }: ControlSpec, value: string) =>
  code.replace(new RegExp(pattern, "m"), (_, before) => before + value);

/** The code with each of these controls at the author's value. */
export const withDefaults = (code: string, controls: ControlSpec[]) =>
  controls.reduce((result, control) => assigned(result, control, control.value), code);

/** In a block with an upload, these say how to read it. */
export const isAboutUpload = ({ kind }: ControlSpec) => /^(file|options|choice|text)$/.test(kind);

/** A value as readers see it: a string without its quotes. */
export const plain = (value: string) => value.replace(/^["']|["']$|\\(?=["'\\])(.)/g, "$1");
