import { css } from "lit";

export const stepsStyles = css`
  .layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3) var(--space-4); }
  .column { display: contents; }
  .card { padding: var(--space-3); gap: var(--space-2); }
  .controls { order: 1; }
  .controls tilestar-player { flex: 1 1 330px; }
  .controls label { display: flex; align-items: center; gap: 6px; min-height: var(--control-height); font-weight: 550; }
  .notices { order: 0; }
  .notices:not(:has(*)) { display: none; }
  tilestar-search-tree { order: 2; height: clamp(300px, 100svh - 400px, 640px); }
  .pending { order: 2; display: grid; place-content: center; text-align: center; height: calc(clamp(300px, 100svh - 400px, 640px) + 212px); }
  .why { order: 3; min-height: 150px; font-size: 16px; }
  .why h2 { margin-bottom: var(--space-2); }
  .goal { float: right; margin: 0 0 var(--space-1) var(--space-3); text-align: center; --mini-size: 72px; }
  .why ul { margin: 0; padding-inline-start: 20px; }
  .frontier { order: 4; }
  .code { order: 5; }
  .node { order: 6; }
  .downloads { order: 7; }
  .forms { order: 8; }
  .counts { display: flex; justify-content: space-between; gap: var(--space-2); }
  dt { font-size: var(--small); color: var(--muted); }
  dd { font-size: var(--figure-size); font-weight: 600; line-height: 1.2; }
  ol { margin: 0; padding: 0; list-style: none; font: 14px / 1.5 var(--mono); }
  ol li { padding-inline: 22px 4px; text-indent: -16px; white-space: pre-wrap; border-inline-start: 3px solid transparent; }
  ol li[aria-current="step"] { border-color: var(--accent); background: var(--accent-wash); font-weight: 650; }

  @container (width >= 760px) {
    .layout { grid-template-columns: minmax(0, 1fr) 380px; grid-template-rows: auto 1fr; }
    .side { grid-row: span 2; }
    .forms { align-self: start; }
    .column { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3); align-content: start; }
  }
  @media print {
    .controls, .downloads, .forms { display: none; }
    .card, tilestar-search-tree { break-inside: avoid; }
    .rows { max-height: none; overflow: visible; }
  }
`;
