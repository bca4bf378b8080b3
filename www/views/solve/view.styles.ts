import { css } from "lit";

export const solveStyles = css`
  .layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3) var(--space-5); }
  .table { width: 100%; max-width: max(340px, min(560px, 100svh - 230px)); margin-inline: auto; }
  .tools { justify-content: space-between; }
  .tools .row { gap: var(--space-1); }
  .counter { white-space: nowrap; margin-inline-end: var(--space-1); }
  .verdict { display: flex; align-items: center; gap: var(--space-4); min-height: 64px; }
  .verdict .primary { width: 124px; min-height: 52px; font-size: 19px; }
  .headline { font-size: 20px; font-weight: 650; line-height: 1.25; }
  .detail { font-size: 14px; line-height: 1.35; color: var(--muted); }
  hr { width: 100%; margin: 0; border: 0; border-top: 1px solid var(--line); }
  tilestar-solution { grid-column: 1 / -1; }

  @container (width < 760px) {
    .tools > * { flex: 1 1 auto; }
  }
  @container (width >= 760px) {
    .layout { grid-template-columns: minmax(0, 1.045fr) minmax(0, 1fr); row-gap: var(--space-4); }
  }
`;
