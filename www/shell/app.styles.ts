import { css } from "lit";

export const appStyles = css`
  .app {
    /* Nothing is inherited from a host page but the theme's variables. */
    all: initial;
    display: block;
    position: relative;
    direction: ltr;
    color-scheme: light dark;
    background: var(--page);
    color: var(--text);
    font: 15px / 1.45 var(--font);
    font-variant-numeric: tabular-nums;
    container-type: inline-size;
  }
  .page, .frame { min-height: 100vh; }
  .frame { --board-limit: calc(100vh - 56px); display: grid; }
  .element { border: 1px solid var(--line); border-radius: calc(var(--radius) * 1.4); }
  .element .content { padding: var(--space-3); }
  .frame .content { width: 100%; padding: var(--space-2) var(--space-2) 0; }
  .app.light { color-scheme: light; }
  .app.dark { color-scheme: dark; }
  header, .content { max-width: 1160px; margin-inline: auto; padding-inline: var(--space-4); }
  .content { padding-bottom: var(--space-5); }
  header { display: flex; flex-wrap: wrap; align-items: center; gap: 0 var(--space-5); padding-block: var(--space-4); }
  h1 { display: flex; align-items: center; gap: var(--space-2); font-size: 21px; letter-spacing: -0.02em; }
  h1 .icon { width: 24px; height: 24px; color: var(--accent); }
  nav { display: flex; flex: 1; gap: var(--space-1); }
  nav a { padding: 7px var(--space-3); color: var(--muted); font-weight: 550; text-decoration: none; white-space: nowrap; }
  nav a:hover { color: var(--text); }
  nav a[aria-current="page"] { color: var(--text); box-shadow: inset 0 -2px 0 var(--accent); }

  @container (width < 760px) {
    header { column-gap: var(--space-3); padding-block: var(--space-2) var(--space-3); }
  }
  @container (width < 440px) {
    header { column-gap: var(--space-2); }
    /* The name gives way to the links, but is still read out. */
    h1 { gap: 0; font-size: 0; }
    nav { gap: 0; }
    nav a { padding-inline: var(--space-2); }
  }
  @media print {
    header { display: none; }
    .app, .app.dark { color-scheme: light; min-height: 0; background: none; }
  }
`;
