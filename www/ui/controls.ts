/** Small pieces of form that the components share. */
import { html, svg, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import type { Outcome } from "../text/outcome.ts";

export const enteredValue = (event: Event): string => (event.target as HTMLInputElement).value;

/** Ignores the second click of a double click, whose first may have put this button, or Cancel, under the pointer. */
export const firstClick =
  (press: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) press();
  };

export interface Choice<Value extends string> {
  label: string;
  options: Partial<Record<Value, string>>;
  /** Options that are in none of these come first. */
  groups?: Record<string, Value[]>;
  value: string;
  onChange: (value: Value) => void;
}

/** The options of a drop-down for a number of rows or columns. */
export const sidesUpTo = (most: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: most - 1 }, (_, index) => [index + 2, String(index + 2)]));

const idFor = (label: string): string => label.toLowerCase().replaceAll(/\W+/g, "-");

/** A drop-down that only assistive technology sees the label of, unless it is given the `id` of a visible one. */
export function select<Value extends string>(choice: Choice<Value>, id?: string): TemplateResult {
  const groups = Object.entries(choice.groups ?? {});
  const options = (isWanted: (value: Value) => boolean): TemplateResult[] =>
    Object.entries(choice.options)
      .filter(([value]) => isWanted(value as Value))
      .map(([value, name]) => html`<option value=${value} .selected=${live(value === choice.value)}>${name}</option>`);
  return html`<select
    id=${ifDefined(id)}
    aria-label=${ifDefined(id ? undefined : choice.label)}
    @change=${(event: Event) => choice.onChange(enteredValue(event) as Value)}
  >
    ${options((value) => !groups.some(([, values]) => values.includes(value)))}
    ${groups.map(([label, values]) => html`<optgroup label=${label}>${options((value) => values.includes(value))}</optgroup>`)}
  </select>`;
}

/** A control under its label. */
export function field(label: string, control: (id: string) => TemplateResult): TemplateResult {
  return html`<div class="field"><label for=${idFor(label)}>${label}</label>${control(idFor(label))}</div>`;
}

export function selectField<Value extends string>(choice: Choice<Value>): TemplateResult {
  return field(choice.label, (id) => select(choice, id));
}

/** How some work stands, beside the button that starts it. Assistive technology reads it out once it is not `busy`. */
export function statusText({ headline, detail }: Outcome, busy: boolean): TemplateResult {
  return html`<div class="grow" role="status" aria-busy=${busy}>
    <p class="headline">${headline}</p>
    <p class="detail">${detail}</p>
  </div>`;
}

const ICONS = {
  first: "M5 5h2.5v14H5zm14 0v14l-10-7z",
  back: "m15.4 4.6 1.8 1.8-5.6 5.6 5.6 5.6-1.8 1.8L8 12z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zm8 0h4v14h-4z",
  forward: "m8.6 4.6-1.8 1.8 5.6 5.6-5.6 5.6 1.8 1.8L16 12z",
  last: "M16.5 5H19v14h-2.5zM5 5v14l10-7z",
  tree: "M9 2h6v6h-2v3h6v5h2v6h-6v-6h2v-3H7v3h2v6H3v-6h2v-5h6V8H9z",
  logo: "M3.5 1h5A2.5 2.5 0 0 1 11 3.5v5A2.5 2.5 0 0 1 8.5 11h-5A2.5 2.5 0 0 1 1 8.5v-5A2.5 2.5 0 0 1 3.5 1m12 0h5A2.5 2.5 0 0 1 23 3.5v5a2.5 2.5 0 0 1-2.5 2.5h-5A2.5 2.5 0 0 1 13 8.5v-5A2.5 2.5 0 0 1 15.5 1m-12 12h5a2.5 2.5 0 0 1 2.5 2.5v5A2.5 2.5 0 0 1 8.5 23h-5A2.5 2.5 0 0 1 1 20.5v-5A2.5 2.5 0 0 1 3.5 13M18 12l1.7 4.3L24 18l-4.3 1.7L18 24l-1.7-4.3L12 18l4.3-1.7z",
};

export function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;
}
