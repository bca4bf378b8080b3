import { css } from "lit";
import { doubtBadge } from "../../../board/board-element.styles.ts";

export const enterStyles = css`
  section { --room: clamp(200px, 100svh - 570px, 360px); display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-2); }
  .size { gap: var(--space-1); }
  .sides { margin-inline-start: auto; color: var(--muted); }
  .sides select { padding-inline: var(--space-1); color: var(--text); }
  .grid {
    --side: max(var(--rows), var(--cols));
    --cell: calc(var(--room) / var(--side));
    display: grid;
    grid-template-columns: repeat(var(--cols), minmax(0, 1fr));
    gap: calc(var(--cell) * 0.06);
    width: min(100%, var(--cell) * var(--cols));
    padding: calc(var(--cell) * 0.08);
    border-radius: calc(var(--cell) * 0.18);
    background: var(--tray);
  }
  .grid button {
    position: relative;
    aspect-ratio: 1;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 13%;
    background: var(--tile);
    color: var(--tile-text);
    font-size: calc(var(--cell) * 0.42);
    font-weight: 650;
    line-height: 1;
  }
  .puzzle { justify-self: center; }
  .grid .empty { border: 2px dashed var(--edge); background: none; }
  .grid .gap { background: none; color: var(--muted); font-size: calc(var(--cell) * 0.24); font-weight: 500; }
  .grid [aria-current] { border: 3px solid var(--accent); background: var(--accent-wash); color: var(--text); }
  .puzzle [aria-current]:focus-visible { outline-offset: -1px; }
  .grid .helps { border: 2px dotted var(--accent); }
  .doubtful::after { ${doubtBadge} }
  .keypad { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--key, 40px), 1fr)); gap: var(--space-1); }
  .keypad button { min-height: 46px; padding: 0; font-size: 17px; }
  .keypad button:last-child { font-size: 14px; }
  .keypad .used { border-color: var(--line); background: none; }
  .keypad .used[aria-disabled="true"] { opacity: 0.25; }
  .prompt { min-height: 64px; }
  .actions { flex-wrap: nowrap; }
  .actions button { min-height: 48px; }
  .actions .primary { flex: 1; padding-inline: var(--space-2); }
  .ending { display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-2) var(--space-4); padding-top: var(--space-1); }
  .metric { flex-basis: 100%; }
  .finish { --room: max(124px, var(--side) * 28px); flex: none; }
  .ending .stack { flex: 1 1 130px; justify-items: start; gap: var(--space-2); }

  .ways button { flex: 1; }
  .photo { display: grid; place-items: center; }
  .photo canvas { max-width: 100%; max-height: var(--photo, var(--room)); border-radius: 6px; box-shadow: 0 0 0 1px var(--line); }

  /* The grid and all its keys must be on a phone's screen together. */
  section.crowded { --room: 272px; --key: 32px; }
  .crowded .keypad button { min-height: 34px; padding: 0; font-size: 14px; }
  .crowded .keypad button:last-child { font-size: 12px; }

  /* On a phone the picture stands beside the grid, or else comes last. */
  @container (width < 560px) {
    section.paired { --room: 56cqw; grid-template-columns: minmax(0, 1fr) var(--room); }
    .paired > :not(.photo, .puzzle) { grid-column: span 2; }
    .read:not(.paired) .photo { order: 1; }
  }
  @container (width < 360px) {
    .size button, .actions button { padding-inline: var(--space-2); }
    .actions .primary { font-size: 14px; }
  }
  @media (height < 560px) {
    section, section.crowded { --room: 150px; --key: 32px; --control-height: 32px; gap: var(--space-1); }
    .keypad button, .actions button { min-height: 34px; }
    .headline { font-size: 17px; }
    .prompt { min-height: 60px; }
  }
  @container (width >= 560px) {
    section, section.crowded {
      --room: min(48cqw, clamp(300px, 100svh - 230px, 560px));
      --key: clamp(32px, 5cqw, 56px);
      grid-template-columns: minmax(0, 1.045fr) minmax(0, 1fr);
      grid-template-rows: repeat(4, auto) 1fr;
      gap: min(var(--space-4), 2svh) 3cqw;
      align-items: start;
    }
    .puzzle { grid-area: 1 / 1 / span 5; }
    section.read { --photo: clamp(120px, 100svh - 620px, 240px); grid-template-rows: repeat(6, auto) 1fr; row-gap: var(--space-2); }
    .read .puzzle { grid-row-end: span 7; }
  }
`;
