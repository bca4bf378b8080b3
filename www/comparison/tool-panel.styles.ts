import { css } from "lit";

export const toolPanelStyles = css`
  .layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3) var(--space-4); align-items: start; }
  .card { padding: var(--space-3); gap: var(--space-2); }
  .verdict { position: relative; flex-wrap: wrap; gap: var(--space-2) var(--space-4); padding-bottom: var(--space-1); }
  .verdict .grow { display: grid; grid-template-columns: minmax(0, 1fr); flex-basis: 240px; min-height: 44px; align-content: center; }
  .run { min-width: 172px; }
  button.run { min-height: 46px; }
  progress { position: absolute; inset: auto 0 -8px; width: 100%; height: 8px; accent-color: var(--accent); }
  .chips { display: flex; flex-wrap: wrap; gap: var(--space-1); }
  .chips legend { padding: 0 0 2px; }
  .chips label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 32px;
    padding-inline: var(--space-2) 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 14px;
    cursor: pointer;
  }
  .chips label:has(:checked) { border-color: var(--accent); background: var(--accent-wash); }
  .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: var(--space-3); }
  .narrow-only { --mini-size: 64px; flex-wrap: nowrap; }

  @container (width < 480px) {
    .run { width: 100%; }
    .verdict .grow { min-height: 64px; align-content: start; }
    .headline { font-size: 18px; }
  }
  /* The small pictures at the top show the start already. */
  @container (width < 960px) {
    .layout:has(.narrow-only) tilestar-replay:not([has-scene]) { display: none; }
  }
  @container (width >= 960px) {
    .layout { grid-template-columns: minmax(0, 1fr) 308px; }
    .layout:has(> :nth-child(3)) { grid-template-rows: auto 1fr; }
    .layout:has(> :nth-child(3)) > :nth-child(2) { grid-row: span 2; }
    .halves { grid-template-columns: minmax(0, 4fr) minmax(0, 3fr); }
    tilestar-puzzle-form { --goal-size: 64px; }
    .even { grid-template-columns: repeat(2, minmax(0, 1fr)); }
    .pinned { position: sticky; top: var(--space-3); }
    .narrow-only { display: none; }
  }
`;
