import { css } from "lit";

export const pictureStyles = css`
  /* Every stage has the same frame, so that the picture and the buttons keep their places. */
  .screen {
    --stage: clamp(260px, min(100svh - 450px, 108cqw), 560px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2) var(--space-5);
  }
  .intro { display: grid; gap: 2px; align-content: start; }
  .intro p { min-height: 2.9em; color: var(--muted); }
  h2 { font-size: 20px; line-height: 1.25; }
  h2:focus-visible { outline: none; }
  .back { padding-inline: 0 var(--space-2); color: var(--accent); }
  .top { justify-content: space-between; --control-height: 32px; }
  .stage { display: grid; grid-template: 100% / 100%; align-items: center; height: var(--stage); }
  tilestar-board { width: min(100%, var(--stage)); margin-inline: auto; }
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-4);
    border: 2px dashed var(--edge);
    border-radius: calc(var(--radius) * 2);
    text-align: center;
  }
  .empty svg { width: 72px; fill: var(--accent); }
  .controls { gap: var(--space-2); }
  .options { column-gap: var(--space-4); }
  label { display: flex; align-items: center; gap: 6px; min-height: var(--control-height); }
  label input { width: 18px; height: 18px; }
  .large { min-height: 46px; font-size: 17px; }
  .shifts { gap: var(--space-1); }
  .shifts .note { margin-inline-end: var(--space-1); }
  .shifts .L svg { rotate: 180deg; } .shifts .U svg { rotate: 270deg; } .shifts .D svg { rotate: 90deg; }
  .others button, .options .primary { flex: 1 1 auto; }
  .others button { padding-inline: var(--space-2); font-size: 14px; }
  .controls > :is(div, p):empty { margin-top: calc(var(--space-2) * -1); }

  /* A phone's screenshot is as tall as the screen, so it is given the whole width, and the controls stay in reach. */
  @container (width < 700px) {
    .screen.mark { --stage: min((100cqw - 28px) / var(--ratio) + 28px, max(260px, 100svh - 80px)); }
    .mark .controls { position: sticky; bottom: 0; padding-block: var(--space-2); background: var(--page); }
    .mark .options { column-gap: var(--space-2); }
    .mark .primary { padding-inline: var(--space-2); }
  }
  /* Elsewhere the browser would open the same file dialog as the other button does. */
  @media not (any-pointer: coarse) { .camera { display: none; } }

  @container (width >= 700px) {
    .screen {
      --stage: clamp(300px, min(100svh - 190px, 52cqw), 560px);
      grid-template: auto auto 1fr / var(--stage) minmax(0, 400px);
      justify-content: center;
    }
    .screen.mark { --stage: max(300px, 100svh - 170px); grid-template-columns: minmax(0, max(560px, var(--stage) * var(--ratio))) 300px; }
    .mark .primary { width: 100%; }
    .mark .options { row-gap: var(--space-3); }
    .top { grid-column: 1 / -1; }
    .stage { grid-row: 2 / span 2; }
    .intro { grid-area: 2 / 2; gap: var(--space-2); padding-top: var(--space-3); }
    .intro p { min-height: 4.35em; }
    .controls { gap: var(--space-3); }
  }
`;
