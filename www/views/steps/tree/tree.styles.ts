import { css } from "lit";

export const treeStyles = css`
  :host { position: relative; display: flex; flex-direction: column; gap: var(--space-2); min-height: 280px; }
  .viewport {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: grab;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .viewport:active { cursor: grabbing; }
  .drawing { position: absolute; inset: 0; width: 100%; height: 100%; }
  .node { cursor: pointer; }
  .selection { fill: none; stroke: var(--text); stroke-width: 2.5; vector-effect: non-scaling-stroke; }
  .legend { display: flex; flex: 1 1 220px; flex-wrap: wrap; gap: 2px var(--space-3); margin: 0; padding: 0; font-size: var(--small); }
  .tools { margin-inline-start: auto; }
  .legend li { display: flex; align-items: center; gap: var(--space-1); }

  @media print {
    :host { break-inside: avoid; color: var(--text); }
    .viewport { border: 0; }
    .tools, .selection { display: none; }
  }
`;
