// Steps through outputs that the build recorded. No Python is involved.

import { find, findAll } from "../../dom";
import type { ControlSpec } from "../../wire";
import { onAction } from "../actions";
import { assigned, type Source, valueIn } from "./source";

export function mountStepper(
  root: HTMLElement,
  stepper: ControlSpec,
  source: Source,
  onStep: () => void,
): void {
  const last = stepper.values.length - 1;
  let step = 0;

  function show(wanted: number): void {
    step = wanted;
    for (const part of findAll(root, "[data-step]")) part.hidden = part.dataset.step !== `${step}`;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    find(root, "[data-action=previous]").setAttribute("aria-disabled", `${step === 0}`);
    find(root, "[data-action=next]").setAttribute("aria-disabled", `${step === last}`);
  }

  function move(by: number): void {
    if (step + by < 0 || step + by > last) return;
    show(step + by);
    for (const image of findAll(root, "img")) image.setAttribute("loading", "eager");
    source.set(assigned(source.code, stepper, stepper.values[step]));
    onStep();
  }

  onAction(root, "previous", () => move(-1));
  onAction(root, "next", () => move(1));
  source.onChange(() => {
    const written = stepper.values.indexOf(valueIn(source.code, stepper) ?? "");
    show(written < 0 ? step : written);
  });
}
