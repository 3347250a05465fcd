// Steps through a block's values. For the author's code, the build has recorded each output.

import { find, findAll, make } from "../../dom";
import type { ControlSpec } from "../../wire";
import { onAction } from "../actions";
import type { Source } from "./source";
import { mountSweep } from "./sweep";
import { assigned, valueIn } from "./values";

/** Each step has a caption. */
const READING_MS = 3000;

export function mountStepper(
  root: HTMLElement,
  stepper: ControlSpec,
  source: Source,
  onStep: () => Promise<boolean>,
): void {
  const ownValue = make("code");
  let step = 0;
  find(root, ".ps-stepper > span").append(ownValue);

  const canMove = (by: number) =>
    step + by in stepper.values && valueIn(source.code, stepper) !== undefined;

  function follow(): void {
    const value = valueIn(source.code, stepper);
    const written = stepper.values.indexOf(value ?? "");
    if (written >= 0) step = written;
    const show = (within: string, shown: number) => {
      for (const part of findAll(root, `${within} > [data-step]`)) {
        part.hidden = part.dataset.step !== `${shown}`;
      }
    };
    show(".ps-stepper > span", written);
    // A caption speaks of the author's output.
    show(".ps-captions", source.documentedAs());
    ownValue.hidden = written >= 0 || value === undefined;
    ownValue.textContent = ownValue.hidden ? "" : `${stepper.name} = ${value}`;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    find(root, "[data-action=previous]").setAttribute("aria-disabled", `${!canMove(-1)}`);
    find(root, "[data-action=next]").setAttribute("aria-disabled", `${!canMove(1)}`);
  }

  async function move(by: number): Promise<boolean> {
    if (!canMove(by)) return false;
    for (const image of findAll(root, "img")) image.setAttribute("loading", "eager");
    source.set(assigned(source.code, stepper, stepper.values[step + by]));
    return onStep();
  }

  onAction(root, "previous", () => move(-1));
  onAction(root, "next", () => move(1));
  mountSweep(find(root, ".ps-stepper"), {
    milliseconds: READING_MS,
    isAtEnd: () => !canMove(1),
    restart: () => move(-step),
    advance: () => move(1),
  });
  source.onChange(follow);
}
