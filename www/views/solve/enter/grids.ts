/** The three grids of buttons: the puzzle, the keypad and the finished puzzle. */
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../../../pkg/tilestar.js";
import { firstClick } from "../../../ui/controls.ts";
import type { Entry } from "./entry.ts";

const placeOf = (cell: number, cols: number): string =>
  `Row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;

// A style is set as a property, because a strict CSP refuses the attribute.
const shapeStyle = ({ rows, cols }: Pick<Board, "rows" | "cols">): string => `--rows: ${rows}; --cols: ${cols}`;

export function puzzleGrid(entry: Entry, pick: (cell: number) => void): TemplateResult {
  const { cells, cursor, digits, cols } = entry;
  const button = (tile: number | null, cell: number): TemplateResult => {
    const isCursor = cell === cursor;
    const [kind, name] = tile === null ? ["empty", "empty"] : tile === 0 ? ["gap", "the gap"] : ["", tile];
    const doubt = entry.doubtful.includes(cell) ? "doubtful" : "";
    return html`<button class="${kind} ${doubt}" tabindex=${cell === entry.focused ? 0 : -1}
      aria-label="${placeOf(cell, cols)}: ${name}${doubt && `, ${doubt}`}" aria-current=${isCursor ? "true" : nothing} @click=${() => pick(cell)}
      >${isCursor && digits ? `${digits}_` : tile === 0 ? "gap" : tile}</button>`;
  };
  return html`<div class="grid puzzle" role="group" aria-label="My puzzle" .style=${shapeStyle(entry)}>${cells.map(button)}</div>`;
}

/** A used key keeps its place, so that none moves under the thumb. The keyboard types numbers, and so skips them all. */
export function keypad(entry: Entry, place: (tile: number) => void): TemplateResult {
  const { cells } = entry;
  const key = (tile: number): TemplateResult =>
    html`<button class=${cells.includes(tile) ? "used" : ""} tabindex="-1" aria-disabled=${!entry.accepts(tile)}
      @click=${firstClick(() => place(tile))}>${tile || "Gap"}</button>`;
  return html`<div class="keypad" role="group" aria-label="Tiles">${cells.map((_, index) => key((index + 1) % cells.length))}</div>`;
}

/** `helping` are the cells to point out, where the gap would make the puzzle solvable. */
export function finishGrid(goal: Board, helping: number[], choose: (gap: number) => void): TemplateResult {
  const button = (tile: number, cell: number): TemplateResult =>
    html`<button class=${helping.includes(cell) ? "helps" : tile === 0 ? "gap" : ""} aria-pressed=${tile === 0}
      tabindex=${tile === 0 ? 0 : -1} aria-label="${placeOf(cell, goal.cols)}${helping.includes(cell) ? ", solvable" : ""}"
      @click=${() => choose(cell)}>${tile || ""}</button>`;
  return html`<div class="grid finish" role="group" aria-label="Where the gap belongs" .style=${shapeStyle(goal)}>${goal.tiles.map(button)}</div>`;
}
