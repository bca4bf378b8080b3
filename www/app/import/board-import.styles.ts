import { css } from "lit";

export const importStyles = css`
  :host { display: contents; }
  section.card { --mini-size: 58px; padding: var(--space-3); gap: var(--space-2); scroll-margin: var(--space-3); container-type: inline-size; }
  h2 { flex: 1 1 90px; overflow-wrap: anywhere; }
  figure { display: flex; align-items: center; gap: var(--space-2); }
  .boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(76px, 1fr)); gap: var(--space-1); }
  .boards button { flex-direction: column; gap: 0; padding: var(--space-1); font-size: 12px; }
  .pair { gap: var(--space-2) var(--space-4); }
  .pair .row button { padding-inline: var(--space-2); font-size: var(--small); }
  input[type="number"] { width: 84px; }
  textarea { white-space: pre; }
  @container (width < 480px) {
    figure { order: 1; flex-basis: 100%; flex-direction: row-reverse; justify-content: start; }
  }
  .drop {
    position: absolute;
    inset: 0;
    z-index: 10;
    border: 3px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent-wash) 92%, transparent);
    pointer-events: none;
  }
  .drop p { position: sticky; top: 0; display: grid; place-items: center; height: min(100%, 100vh); font-size: 20px; font-weight: 650; }
`;
