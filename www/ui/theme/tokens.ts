import { css } from "lit";
import { lightDark } from "./scheme.ts";

/** Every colour and space. A host page may override those that read a `--tilestar-` variable. */
export const tokens = css`
  /* A variable is worked out where it is declared, so these must be on the element that has the scheme. */
  .app {
    --accent: var(--tilestar-accent, ${lightDark("#0b7268", "#4fd1c0")});
    --on-accent: var(--tilestar-on-accent, ${lightDark("#ffffff", "#06231f")});
    --page: var(--tilestar-background, ${lightDark("#faf8f4", "#15191c")});
    --text: var(--tilestar-text, ${lightDark("#1e2428", "#e9edef")});
    --surface: var(--tilestar-surface, ${lightDark("#ffffff", "#20262a")});
    --tray: var(--tilestar-tray, ${lightDark("#e2ddd2", "#0b0e10")});
    --tile: var(--tilestar-tile, ${lightDark("#ffffff", "#39434a")});
    --tile-text: var(--tilestar-tile-text, var(--text));
    --radius: var(--tilestar-radius, 10px);
    --font: var(--tilestar-font, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif);

    --mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
    --muted: color-mix(in srgb, var(--text) 72%, var(--page));
    --line: color-mix(in srgb, var(--text) 15%, var(--page));
    --edge: color-mix(in srgb, var(--text) 32%, var(--page));
    --accent-wash: color-mix(in srgb, var(--accent) 12%, var(--surface));
    --warning: ${lightDark("#9a3412", "#ffb68a")};
    --warning-wash: color-mix(in srgb, var(--warning) 9%, var(--surface));
    --second: ${lightDark("#5b3fb5", "#c3b1ff")};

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
