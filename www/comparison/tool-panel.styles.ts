import { css } from "lit";

export const toolPanelStyles = css`
  .layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3) var(--space-4); align-items: start; }
  .card { padding: var(--space-3); }
  .card.stack { gap: var(--space-2); }
  .verdict { position: relative; flex-wrap: wrap; align-items: start; min-height: 0; gap: var(--space-2) var(--space-4); padding-bottom: var(--space-1); }
  .verdict .grow { display: grid; grid-template-columns: minmax(0, 1fr); flex-basis: 240px; min-height: 46px; align-content: center; }
  /* Wide enough for every label, so that Cancel takes the same room. */
  .run { min-width: 200px; }
  button.run { min-height: 46px; }
  progress { position: absolute; inset: auto 0 -8px; width: 100%; height: 8px; accent-color: var(--accent); }
  .level { align-items: end; }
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
  .groups { display: flex; flex-wrap: wrap; gap: var(--space-2) var(--space-4); margin-top: var(--space-2); }
  .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: var(--space-3); }

  @container (width < 480px) {
    .run { width: 100%; }
    .verdict .grow { min-height: 64px; align-content: start; }
    .headline { font-size: 18px; }
  }
  /* The small pictures at the top show the start already. */
  @container (width < 960px) {
    tilestar-replay:not([has-scene]) { display: none; }
  }
  @container (width >= 960px) {
    .layout { grid-template: "replay work" auto "boards work" 1fr / 308px minmax(0, 1fr); }
    .listed { grid-template-areas: "boards work" "replay work"; }
    .layout:has(> .strip:not([roomy])) { grid-template-areas: "boards boards" "replay work"; }
    .strip, .boards { grid-area: boards; }
    .work { grid-area: work; }
    tilestar-replay { grid-area: replay; }
    .listed > tilestar-replay { position: sticky; top: var(--space-3); }
    .halves { grid-template: none / minmax(0, 4fr) minmax(0, 3fr); }
    .even { grid-template: none / repeat(2, minmax(0, 1fr)); }
    tilestar-puzzle-form { --goal-size: 64px; }
  }
`;
