import { css } from "lit";

export const tableStyles = css`
  :host { container-type: inline-size; }
  .card { padding: 0; }
  tilestar-download-notice { margin: 0 var(--space-3) var(--space-3); }
  .scroller { overflow-x: auto; border-radius: inherit; }
  table { width: 100%; border-spacing: 0; font-size: 14px; line-height: 1.25; }
  th, td { padding: 5px 6px; text-align: end; white-space: nowrap; }
  tr > :last-child { padding-inline-end: var(--space-3); }
  tbody :is(th, td), thead tr:last-child th { border-bottom: 1px solid var(--line); }
  /* The row's name stays in sight while its figures scroll. */
  tr > :first-child { position: sticky; left: 0; z-index: 1; padding-inline-start: var(--space-3); background: var(--surface); text-align: start; }
  thead th { vertical-align: bottom; }
  thead button {
    display: inline;
    width: min-content;
    min-height: 26px;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    color: var(--muted);
    font-size: var(--small);
    text-align: inherit;
    white-space: normal;
  }
  th[aria-sort] button { color: var(--text); font-weight: 700; }
  th[aria-sort="ascending"] button::before { content: "↑\\a0" / ""; }
  th[aria-sort="descending"] button::before { content: "↓\\a0" / ""; }
  .group { padding-block: var(--space-2) 2px; background: linear-gradient(var(--edge) 0 0) no-repeat 100% 100% / calc(100% - 16px) 1px; text-align: center; }
  tbody th { font-weight: 600; }
  tbody .note { min-height: 15px; max-width: 240px; font-size: 12px; font-weight: 400; white-space: normal; overflow-wrap: break-word; }
  .instead { color: var(--warning); text-align: start; white-space: normal; overflow-wrap: anywhere; }
  .subject { display: flex; align-items: center; }
  .subject .grow { min-width: auto; margin-inline-end: var(--space-1); }
  .subject button { --control-height: 30px; color: var(--accent); }
  .bar { width: max(2px, 100% * var(--share)); height: 4px; margin: 2px 0 0 auto; border-radius: 2px; background: var(--accent); }
  .partial td { color: var(--muted); font-style: italic; }
  .partial .bar { background: var(--edge); }
  .foot { --control-height: 32px; padding: var(--space-2) var(--space-3); font-size: var(--small); }
  .foot > .note { display: grid; flex-basis: 260px; min-height: 38px; align-content: center; }

  @container (width < 900px) {
    table { font-size: var(--small); }
    thead button { font-size: 12px; }
    th, td { padding-inline: 5px; }
    tbody th { white-space: normal; }
  }
  /* Each row becomes a block of labelled figures, and the headings become a line of buttons that sort. */
  @container (width < 640px) {
    .folding, .folding :is(thead, tbody) { display: block; }
    .folding tr { display: flex; flex-wrap: wrap; gap: 2px 0; padding: var(--space-2) var(--space-3); border-bottom: 1px solid var(--line); }
    .folding.folding tr > * { position: static; padding: 0; border: 0; text-align: start; }
    .folding thead tr { align-items: center; gap: var(--space-1); }
    .folding thead tr::before { content: "Sort by"; color: var(--muted); font-size: 12px; }
    .folding thead button { width: auto; min-height: 28px; padding-inline: 6px; border: 1px solid var(--line); }
    .folding tbody th { flex-basis: 100%; font-size: 15px; }
    .folding tbody td { flex: 1 1 19%; }
    /* Figures that need a second line keep to columns. */
    .folding tbody tr:has(> :nth-child(11)) td:not(.barred) { flex: 0 0 25%; }
    /* A line break, after which come the figures with bars. */
    .folding tbody tr::before { content: ""; order: 1; flex-basis: 100%; }
    .folding tbody td.barred { order: 2; flex-basis: 15%; }
    .folding .bar { max-width: calc(100% - 6px); margin-inline: 0; }
    .folding td::before { content: attr(data-name) / ""; display: block; color: var(--muted); font-size: 11px; font-style: normal; }
    .folding .subject button { --control-height: 36px; }
  }
`;
