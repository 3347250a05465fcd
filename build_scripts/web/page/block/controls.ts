// Sliders, choices, checkboxes, texts and uploads. The code is the one source of truth: a control
// rewrites its value there, and shows whatever value it finds there.

import { find, findAll, make } from "../../dom";
import type { BlockSpec, ControlSpec } from "../../wire";
import { onAction } from "../actions";
import type { Notes } from "./notes";
import { dragBy, mountSliderSweep, setSlider, sliderValue } from "./slider";
import type { Source } from "./source";
import { readUpload } from "./uploads";
import { assigned, isAboutUpload, plain, valueIn, withDefaults } from "./values";

const PASTED = "pasted.txt";

export class Controls {
  private readonly rows = new Map<ControlSpec, HTMLElement>();

  constructor(
    root: HTMLElement,
    private readonly spec: BlockSpec,
    private readonly source: Source,
    private readonly notes: Notes,
    private readonly rerun: () => Promise<boolean>,
  ) {
    for (const row of findAll(root, "[data-control]")) {
      const control = spec.controls.find(({ name }) => name === row.dataset.control) as ControlSpec;
      this.rows.set(control, row);
      if (control.kind === "file") this.mountUpload(control, row);
      else this.mountField(control, row);
    }
    const firstSlider = root.querySelector<HTMLInputElement>(".ps-stage .ps-control [type=range]");
    if (firstSlider) dragBy(find(root, ".ps-results"), firstSlider);
    source.onChange(() => this.follow());
  }

  /** The variables whose lists a run should send back. */
  get listNames(): string[] {
    return this.spec.controls.flatMap(({ settings }) => settings.options ?? []);
  }

  offer(lists: Record<string, string[]> = {}): void {
    for (const [{ settings, value }, row] of this.rows) {
      if (!settings.options) continue;
      const select = find<HTMLSelectElement>(row, "select");
      const items = (lists[settings.options] ?? []).filter(
        (item) => JSON.stringify(item) !== value,
      );
      const options = items.map((item) => make("option", { value: JSON.stringify(item) }, item));
      select.replaceChildren(select.options[0], ...options);
    }
    this.follow();
  }

  private follow(): void {
    for (const [control, row] of this.rows) {
      const value = valueIn(this.source.code, control);
      const field = fieldOf(row);
      field.disabled = value === undefined;
      if (value === undefined) continue;
      if (control.kind === "slider") setSlider(control, field, value);
      else if (control.kind === "checkbox") field.checked = value === "True";
      else if (control.kind === "text") field.value = plain(value);
      else if (control.kind !== "file") field.value = value;
      const shown = row.querySelector(".ps-value");
      if (shown) shown.textContent = plain(value);
    }
  }

  private mountField(control: ControlSpec, row: HTMLElement): void {
    const field = fieldOf(row);
    const apply = () => {
      this.source.set(assigned(this.source.code, control, valueOnShow(control, field)));
      return this.rerun();
    };
    // Half of a text is not worth a run.
    field.addEventListener(control.kind === "text" ? "change" : "input", apply);
    if (control.kind === "slider") mountSliderSweep(row, field, apply);
  }

  private mountUpload(control: ControlSpec, row: HTMLElement): void {
    const field = fieldOf(row);
    field.addEventListener("change", async () => {
      if (field.files?.[0]) await this.accept(control, field.files[0]);
      field.value = ""; // So that choosing the same file, once corrected, counts as a change.
    });
    onAction(row, "usePasted", () => {
      this.accept(control, new File([find<HTMLTextAreaElement>(row, "textarea").value], PASTED));
    });
  }

  private async accept(control: ControlSpec, file: File): Promise<void> {
    const taken = [this.spec.file, ...Object.keys(this.spec.helpers)];
    const bytes = await readUpload(file, taken, this.notes);
    if (!bytes) return;
    const { source } = this;
    const replaced = valueIn(source.code, control);
    const others = [...source.version.uploads].filter(
      ([name]) => JSON.stringify(name) !== replaced,
    );
    const uploads = new Map(others).set(file.name, bytes);
    // What was chosen for the last file could silently misread this one.
    const afresh = withDefaults(source.code, this.spec.controls.filter(isAboutUpload));
    source.set(assigned(afresh, control, JSON.stringify(file.name)), uploads);
    this.rerun();
  }
}

function valueOnShow(control: ControlSpec, field: HTMLInputElement): string {
  if (control.kind === "checkbox") return field.checked ? "True" : "False";
  if (control.kind === "text") return JSON.stringify(field.value);
  return control.kind === "slider" ? sliderValue(control, field) : field.value;
}

const fieldOf = (row: HTMLElement) => find<HTMLInputElement>(row, "input, select");
