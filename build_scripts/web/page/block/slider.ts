// A slider's field, as Python values. It can be played, or dragged by its picture.

import type { ControlSpec } from "../../wire";
import { mountSweep } from "./sweep";

const SWEEP_MS = 8000;
const [SHORTEST_MS, LONGEST_MS] = [50, 700];
/** A finger that moves less than this is tapping. */
const SLOP_PIXELS = 8;

/** course/sliders.py writes a frame's value in the same way. */
export function sliderValue({ value, settings }: ControlSpec, field: HTMLInputElement): string {
  if (settings.stops) return settings.stops[field.valueAsNumber];
  if (field.valueAsNumber === Number(value)) return value;
  // A float stays a float at whole numbers.
  return field.value + (!settings.whole && /^-?\d+$/.test(field.value) ? ".0" : "");
}

export function setSlider({ settings }: ControlSpec, field: HTMLInputElement, value: string): void {
  const distances = settings.stops?.map((stop) => Math.abs(Number(stop) - Number(value)));
  field.value = distances ? `${distances.indexOf(Math.min(...distances))}` : value;
  if (distances) field.setAttribute("aria-valuetext", value);
}

function extentOf(field: HTMLInputElement) {
  const [min, max, step] = [Number(field.min), Number(field.max), Number(field.step || 1)];
  return { min, max, step };
}

export function mountSliderSweep(
  row: HTMLElement,
  field: HTMLInputElement,
  apply: () => Promise<boolean>,
): void {
  const { min, max, step } = extentOf(field);
  const moveTo = async (value: number) => {
    field.valueAsNumber = value;
    return !field.disabled && apply();
  };
  mountSweep(row, {
    milliseconds: Math.min(Math.max((SWEEP_MS * step) / (max - min), SHORTEST_MS), LONGEST_MS),
    // The margin is for sums of fractions, which are not exact.
    isAtEnd: () => field.valueAsNumber + step * 0.999 > max,
    restart: () => moveTo(min),
    advance: () => moveTo(field.valueAsNumber + step),
  });
}

export function dragBy(results: HTMLElement, field: HTMLInputElement): void {
  const { min, max } = extentOf(field);
  let start: { x: number; value: number } | undefined;
  let hasDragged = false;
  results.classList.add("ps-draggable");
  results.addEventListener("dragstart", (event) => event.preventDefault());
  results.addEventListener("pointerdown", ({ target, clientX }) => {
    const isOnPicture = (target as Element).closest(".ps-enlarge") && !field.disabled;
    start = isOnPicture ? { x: clientX, value: field.valueAsNumber } : undefined;
    hasDragged = false;
  });
  results.addEventListener("pointermove", ({ clientX, pointerId, buttons }) => {
    if (!start || !buttons || (!hasDragged && Math.abs(clientX - start.x) < SLOP_PIXELS)) return;
    hasDragged = true;
    // The picture itself is replaced at every move.
    results.setPointerCapture(pointerId);
    const before = field.value;
    field.valueAsNumber = start.value + ((clientX - start.x) / results.clientWidth) * (max - min);
    if (field.value !== before) field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
