import { css } from "lit";

/** The look of plain HTML inside every component. */
export const base = css`
  :host { display: block; min-width: 0; }
  *, *::before, *::after { box-sizing: border-box; }
  :host([hidden]), [hidden] { display: none !important; }
  :focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
  h1, h2, h3, p, dl, dd, figure { margin: 0; }
  h2, h3 { font-size: 15px; font-weight: 650; }
  /* In a host page with no doctype, a table would take neither. */
  table { color: inherit; font: inherit; }
  a { color: var(--accent); }
  code, .mono { font-family: var(--mono); font-size: 14px; }

  button, select, input, textarea { font: inherit; color: inherit; margin: 0; }
  button, select, textarea, input:not([type="range"], [type="checkbox"], [type="radio"]) {
    min-height: var(--control-height);
    min-width: 0;
    padding: 0 10px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
  }
  textarea { padding-block: var(--space-2); resize: vertical; width: 100%; }
  input { accent-color: var(--accent); }
  ::placeholder { color: var(--muted); }
  [aria-invalid="true"] { border-color: var(--warning) !important; }
  button, select, summary { cursor: pointer; touch-action: manipulation; }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding-inline: var(--space-3);
    flex: none;
    font-weight: 550;
  }
  @media (hover: hover) {
    button:enabled:not([aria-disabled="true"]):hover { background: var(--accent-wash); }
    button.primary:enabled:not([aria-disabled="true"]):hover { background: color-mix(in srgb, var(--accent) 85%, var(--text)); }
  }
  :is(button, select, input, textarea):disabled, [aria-disabled="true"] { opacity: 0.5; cursor: default; }
  [inert] { opacity: 0.35; }
  button[aria-pressed="true"] { border-color: var(--accent); background: var(--accent-wash); }
  button.primary {
    min-height: 46px;
    padding-inline: 20px;
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 17px;
    font-weight: 650;
  }
  button.quiet { border-color: transparent; background: none; }
  button.square { width: var(--control-height); padding: 0; }
  .icon { width: 18px; height: 18px; flex: none; fill: currentColor; }
  summary { width: fit-content; padding-block: var(--space-1); border-radius: 4px; font-weight: 550; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  hr { width: 100%; margin: 0; border: 0; border-top: 1px solid var(--line); }
  fieldset.bare { display: contents; }

  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3); align-content: start; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-2); }
  .grow { flex: 1; min-width: 0; }
  .fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: var(--space-2) var(--space-3); }
  .field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; align-content: start; }
  .field > label, .note, legend { font-size: var(--small); color: var(--muted); }
  .card { padding: var(--space-4); border: 1px solid var(--line); border-radius: calc(var(--radius) * 1.4); background: var(--surface); }
  .warning {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-wash);
    color: var(--warning);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .offer { padding: var(--space-2) var(--space-3); border-radius: var(--radius); background: var(--accent-wash); font-size: 14px; }
  .offer p { flex: 1 1 220px; }
  .warning button { color: var(--text); }
  .warning ul { max-height: 120px; margin: 0; padding: 0; overflow: auto; list-style: none; }
  .verdict { display: flex; align-items: center; gap: var(--space-4); min-height: 64px; }
  .headline { font-size: 20px; font-weight: 650; line-height: 1.25; }
  .detail { font-size: 14px; line-height: 1.35; color: var(--muted); }
  .pager input { width: 80px; }
  dialog { width: min(780px, 100vw - 16px); max-width: none; max-height: calc(100dvh - 32px); color: var(--text); }
  dialog::backdrop { background: rgb(0 0 0 / 0.55); }
  dialog h2 { font-size: 19px; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  @media (prefers-reduced-motion: reduce) {
    *, *::before, *::after { animation: none !important; transition: none !important; }
  }
`;
