import { css } from "lit";

export const followStyles = css`
  section, .side { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3); align-content: start; }
  tilestar-board { width: min(100%, max(220px, 100svh - 400px)); margin-inline: auto; }
  /* Each part keeps its room, so that "Next move" stays under the thumb. */
  .instruction { min-height: 78px; text-align: center; }
  .headline { font-size: clamp(20px, 6.6cqw, 28px); line-height: 38px; }
  .ahead { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 var(--space-3); height: 26px; margin: 0; padding: 0; overflow: hidden; list-style: none; line-height: 26px; color: var(--muted); white-space: nowrap; }
  .ahead li:first-child::before { content: "Then" / ""; margin-inline-end: var(--space-2); font-weight: 650; }
  .main { min-height: 76px; }
  .main .primary { width: 100%; min-height: 76px; font-size: 24px; }
  .lesser button { flex: auto; min-height: 44px; }

  @media (height < 560px) {
    section, .side { gap: var(--space-1); }
    tilestar-board { width: max(140px, 100svh - 240px); }
    .main, .main .primary { min-height: 52px; }
    .lesser button { min-height: 36px; }
  }
  @container (width >= 560px) {
    section { grid-template-columns: minmax(0, 1.045fr) minmax(0, 1fr); column-gap: var(--space-5); align-items: center; }
    tilestar-board { width: min(100%, 560px, max(280px, 100svh - 130px)); }
    .headline { font-size: clamp(18px, 3cqw, 34px); }
  }
`;
