// The values of controls, as they stand in a block's code.

import type { ControlSpec } from "../../wire";

export const valueIn = (code: string, { pattern }: ControlSpec) =>
  code.match(new RegExp(pattern, "m"))?.[2];

export const assigned = (code: string, { pattern }: ControlSpec, value: string) =>
  code.replace(new RegExp(pattern, "m"), (_, before) => before + value);

/** The code with each of these controls at the author's value. */
export const withDefaults = (code: string, controls: ControlSpec[]) =>
  controls.reduce((result, control) => assigned(result, control, control.value), code);

export const needsUpload = ({ kind }: ControlSpec) => kind === "file" || kind === "options";
