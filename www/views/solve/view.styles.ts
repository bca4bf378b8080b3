import { css } from "lit";

export const solveStyles = css`
  .full { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3) var(--space-5); }
  .table { width: 100%; max-width: max(340px, min(560px, 100svh - 240px)); margin-inline: auto; }
  .bar { justify-content: space-between; }
  .tools { gap: var(--space-1); }
  .counter { flex: 1 0 auto; margin-inline-end: var(--space-1); }
  .verdict .primary { width: 124px; min-height: 52px; font-size: 19px; }
  .goal { --mini-size: 58px; display: flex; align-items: center; gap: var(--space-1); }
  .goal canvas { max-width: var(--mini-size); max-height: var(--mini-size); border-radius: 4px; }
  .full .goal:has(canvas) { --mini-size: 132px; }
  .full tilestar-solution, .purpose { grid-column: 1 / -1; }
  .purpose { margin-bottom: calc(var(--space-1) * -1); color: var(--muted); }
  .own button { flex: 1 1 auto; }
  .full .own button { min-height: 44px; }
  .own button, .follow { border-color: var(--accent); color: var(--accent); }
  .follow { margin-inline-start: auto; }

  .results { display: grid; grid-template-columns: minmax(0, 1fr); grid-template-rows: 1fr; }
  .results > * { grid-column: 1; }
  tilestar-player { grid-row: 1; visibility: hidden; }
  tilestar-player:has(.follow) { --track-width: 100%; }
  tilestar-stats { grid-row: 2; margin-top: var(--space-2); visibility: hidden; }
  .improve { grid-row: 3; margin-top: var(--space-2); visibility: hidden; }
  .results > .proof { grid-row: 4; margin-top: var(--space-2); }
  .proof { display: grid; visibility: hidden; }
  .proof > * { grid-area: 1 / 1; }
  .gauge { display: flex; flex-wrap: wrap; align-items: center; align-content: center; gap: 2px var(--space-2); padding: var(--space-2) var(--space-3); border: 1px solid var(--line); border-radius: var(--radius); font-size: 14px; }
  .gauge progress { flex: 1; width: 0; height: 1.5em; accent-color: var(--accent); }
  .gauge .note { width: 100%; min-height: 2lh; }
  .with-path tilestar-player, .with-counts tilestar-stats, .due { visibility: visible; }
  .notices { grid-row: 1 / span 4; display: grid; gap: var(--space-2); }
  .with-counts .notices { grid-row: 1; }
  .with-path .notices { grid-row: 5; margin-block: 6px -6px; }
  tilestar-repair { display: grid; }
  .minimum { --mini-size: min(100%, 64px); display: flex; gap: var(--space-1); margin: 0; padding: var(--space-2); list-style: none; font-size: 12px; text-align: center; }
  .minimum li { flex: 1; display: grid; grid-template-columns: minmax(0, 1fr); justify-items: center; align-content: start; }
  .minimum li:first-child { border-inline-end: 1px solid var(--line); }
  .guide { display: grid; align-content: center; gap: var(--space-3); padding: 0 var(--space-2); border-radius: var(--radius); background: color-mix(in srgb, var(--tray) 45%, var(--page)); text-align: center; }
  :is(.warning, .offer, .proof, .minimum, tilestar-repair) ~ .guide { display: none; }
  .guide ol { display: grid; grid-template-columns: repeat(3, 1fr); gap: var(--space-2); margin: 0; padding: 0; list-style: none; color: var(--muted); font-size: 14px; line-height: 1.3; }
  .guide li { counter-increment: step; max-width: 130px; margin-inline: auto; }
  .guide li::before { content: counter(step); display: block; width: 30px; margin: 0 auto 6px; border-radius: 6px; background: var(--tile); box-shadow: 0 2px 0 var(--line); color: var(--tile-text); font-weight: 650; line-height: 28px; }

  @container (width < 760px) {
    .bar > * { flex: 1 1 auto; }
    .gauge .note { min-height: 3lh; }
    /* The longest news takes three lines here. */
    .full .verdict { min-height: 82px; margin-block: calc(var(--space-2) * -1); }
  }
  /* On a phone, a headline with both counts must still fit on one line. */
  @container (width < 420px) {
    .full .verdict .primary { width: 96px; }
    .full .verdict .headline { font-size: 18px; }
    .full .goal:has(canvas) { --mini-size: 78px; }
    .full .goal:has(canvas) figcaption, .full:has(.with-counts) .goal:has(canvas) { display: none; }
  }
  @container (width >= 760px) {
    .full { grid-template-columns: minmax(0, 1.045fr) minmax(0, 1fr); row-gap: var(--space-4); }
    .purpose { font-size: 17px; }
  }

  .compact {
    --control-height: 32px;
    --figure-size: 15px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2) var(--space-4);
    font-size: 14px;
  }
  .compact > tilestar-board { width: min(100%, 320px); margin-inline: auto; }
  .compact .stack { gap: var(--space-2); }
  .compact .verdict { gap: var(--space-3); min-height: 58px; }
  .compact .verdict .primary { width: 96px; min-height: 44px; font-size: 17px; }
  .compact .headline { font-size: 17px; }
  .compact .detail { font-size: var(--small); }
  .side { display: grid; grid-template-columns: minmax(0, 1fr); gap: inherit; align-content: center; }
  .folds { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 0 var(--space-4); }
  .folds details[open] { width: 100%; }

  @container (width >= 560px) {
    .compact { grid-template-columns: min(40%, var(--board-limit)) minmax(0, 1fr); }
    .compact > tilestar-board { width: 100%; align-self: center; }
  }
  /* A frame that is narrow and short has room for the board only beside the buttons. */
  @media (height < 660px) {
    @container (width < 560px) {
      :host([framed]) .compact { grid-template-columns: clamp(120px, 100vh - 204px, 46%) minmax(0, 1fr); gap: var(--space-1) var(--space-3); }
      :host([framed]) .side { display: contents; }
      :host([framed]) .results { grid-column: 1 / -1; }
      :host([framed]) tilestar-stats { margin-top: var(--space-1); }
      :host([framed]) .actions { align-content: space-between; gap: var(--space-1); }
      :host([framed]) .verdict { display: grid; grid-template-columns: 1fr auto; gap: var(--space-1); }
      :host([framed]) .verdict .primary { width: auto; min-height: 36px; }
      :host([framed]) .verdict [role="status"] { grid-area: 2 / 1 / auto / span 2; }
      :host([framed]) .verdict:not(:has(.goal)) .primary { grid-column: span 2; }
      :host([framed]) .goal { --mini-size: 42px; }
      :host([framed]) .tools button { flex: 1; padding-inline: 0; }
      :host([framed]) .counter { width: 100%; }
    }
  }
`;
