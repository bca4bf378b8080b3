import { css } from "lit";

/** Every colour and space. A host page may override those that read a `--tilestar-` variable. */
export const tokens = css`
  :host {
    --accent: var(--tilestar-accent, light-dark(#0b7268, #4fd1c0));
    --on-accent: var(--tilestar-on-accent, light-dark(#ffffff, #06231f));
    --page: var(--tilestar-background, light-dark(#faf8f4, #15191c));
    --text: var(--tilestar-text, light-dark(#1e2428, #e9edef));
    --surface: var(--tilestar-surface, light-dark(#ffffff, #20262a));
    --tray: var(--tilestar-tray, light-dark(#e2ddd2, #0b0e10));
    --tile: var(--tilestar-tile, light-dark(#ffffff, #39434a));
    --tile-text: var(--tilestar-tile-text, var(--text));
    --radius: var(--tilestar-radius, 10px);
    --font: var(--tilestar-font, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif);

    --mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
    --muted: color-mix(in srgb, var(--text) 72%, var(--page));
    --line: color-mix(in srgb, var(--text) 15%, var(--page));
    --edge: color-mix(in srgb, var(--text) 32%, var(--page));
    --accent-wash: color-mix(in srgb, var(--accent) 12%, var(--surface));
    --warning: light-dark(#9a3412, #ffb68a);
    --warning-wash: color-mix(in srgb, var(--warning) 9%, var(--surface));
    --second: light-dark(#5b3fb5, #c3b1ff);

    --small: 13px;
    --control-height: 38px;
    --figure-size: 18px;
    --mini-size: 72px;
    --board-limit: 320px;
    --space-1: 4px;
    --space-2: 8px;
    --space-3: 12px;
    --space-4: 16px;
    --space-5: 32px;
  }
`;
