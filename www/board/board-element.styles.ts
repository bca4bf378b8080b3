import { css } from "lit";
import { lightDark } from "../ui/theme/scheme.ts";

/** A question mark in the corner of a cell whose side is `--cell`. */
export const doubtBadge = css`
  --size: clamp(13px, var(--cell) * 0.24, 22px);
  content: "?";
  position: absolute;
  inset: 4% 4% auto auto;
  width: var(--size);
  border-radius: 50%;
  background: var(--warning);
  box-shadow: 0 0 0 1.5px var(--page);
  color: var(--page);
  font: 800 calc(var(--size) * 0.75) / var(--size) var(--font);
  text-align: center;
  text-shadow: none;
`;

export const boardStyles = css`
  .tray {
    --across: calc(var(--cols) * var(--aspect));
    --side: max(var(--rows), var(--across));
    position: relative;
    width: calc(100% * var(--across) / var(--side));
    margin-inline: auto;
    padding: calc(6% / var(--side) + 1px);
    border-radius: calc(var(--radius) * 6 / max(var(--side), 3));
    background: var(--tray);
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .enlarged { max-height: min(560px, 100vw - 32px, 80svh); overflow: auto; border-radius: 4px; }
  .enlarged .tray { width: max(100% * var(--cols) / var(--side), var(--cols) * 38px); }
  /* The tray's own ring would be scrolled out of sight. */
  .enlarged:has(:focus-visible) { outline: 3px solid var(--accent); outline-offset: 2px; }
  .enlarge { display: flex; min-height: 30px; margin: var(--space-1) 0 0 auto; font-size: var(--small); }
  .cells { position: relative; aspect-ratio: var(--across) / var(--rows); container-type: inline-size; }
  .tile {
    --width: calc(100cqw / var(--cols));
    --height: calc(var(--width) / var(--aspect));
    --cell: min(var(--width), var(--height));
    position: absolute;
    inset: 0 auto auto 0;
    width: var(--width);
    height: var(--height);
    padding: calc(var(--cell) * 0.035);
    transition: transform var(--slide, 140ms) cubic-bezier(0.3, 0.7, 0.4, 1);
    touch-action: manipulation;
  }
  .face {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 13%;
    background: var(--tile);
    color: var(--tile-text);
    box-shadow: inset 0 calc(var(--cell) * -0.04) 0 rgb(0 0 0 / 0.14);
    font-size: calc(var(--cell) * min(0.42, 1.25 / var(--digits)));
    font-weight: 650;
    line-height: 1;
  }
  .blank .face { background: none; box-shadow: none; }
  .home .face { background: var(--accent); color: var(--on-accent); }
  /* Ink and tint are set as a pair, at a fixed lightness, so that contrast holds for every hue and host theme. */
  .tinted .tile:not(.blank) .face {
    --hue: calc(25 + 300 * var(--row) / var(--rows));
    --pale: oklch(calc(0.93 - 0.06 * var(--stripe)) 0.07 var(--hue));
    --deep: oklch(calc(0.42 - 0.07 * var(--stripe)) 0.08 var(--hue));
    background: ${lightDark("var(--pale)", "var(--deep)")};
    color: ${lightDark("#14181b", "#ffffff")};
    font-size: calc(var(--cell) * min(0.45, 1.12 / var(--digits)));
  }
  .tinted .tile.home .face {
    background: ${lightDark("var(--deep)", "var(--pale)")};
    color: ${lightDark("#ffffff", "#14181b")};
  }
  .crowded .face { box-shadow: none; }
  /* Among so many colours a bare gap is hard to find. */
  .tinted .blank .face { background: radial-gradient(circle, var(--text) 0 22%, transparent 25%); }
  /* A tick, so that a tile in its place differs by more than colour. */
  .home .face::after {
    content: "";
    position: absolute;
    top: 8%;
    right: 11%;
    width: 7%;
    height: 13%;
    border: solid currentColor;
    border-width: 0 max(1px, var(--cell) * 0.018) max(1px, var(--cell) * 0.018) 0;
    rotate: 45deg;
  }
  /* Pieces lie close, so that the picture reads across them. A number is white in a dark halo, to show on any of them. */
  .pictured .tile { padding: calc(var(--cell) * 0.012); }
  .pictured .tile .face {
    isolation: isolate;
    place-items: start;
    padding: 6% 8%;
    border-radius: 5%;
    background: none;
    box-shadow: none;
    color: #ffffff;
    font-size: 0;
    text-shadow: 0 0 2px #000000, 0 0 2px #000000, 0 0 3px #000000, 0 1px 5px #000000;
  }
  .numbered .tile .face { font-size: max(9px, var(--cell) * 0.22); }
  .pictured .home .face::after { content: none; }
  canvas { position: absolute; inset: 0; z-index: -1; width: 100%; height: 100%; border-radius: inherit; }
  .pictured :is(.marked, .cursor) { z-index: 1; }
  .play .tile:not(.blank), .swap .tile { cursor: pointer; }
  .swap .face { outline: 1px dashed var(--edge); outline-offset: -1px; }
  .marked .face, .swap .marked .face { outline: max(2px, var(--cell) * 0.04) solid var(--warning); outline-offset: 0; }
  .doubtful .face::before { ${doubtBadge} }
  /* The arrow sits on the edge that leads, in a disc of its own so that it shows on any tile or picture. */
  .pushed { z-index: 1; }
  .leading { z-index: 2; }
  .pushed .face { outline: max(2px, var(--cell) * 0.04) solid var(--warning); }
  .leading::after {
    --size: max(14px, var(--cell) * 0.36);
    content: "↑";
    position: absolute;
    inset: calc(50% - var(--size) / 2);
    display: grid;
    place-content: center;
    border-radius: 50%;
    background: var(--warning);
    color: var(--page);
    font: 800 calc(var(--size) * 0.75) / 1 var(--font);
    transform: rotate(var(--way)) translateY(calc(var(--length) * -0.46));
  }
  .U, .D { --length: var(--height); } .L, .R { --length: var(--width); }
  .U { --way: 0deg; } .R { --way: 90deg; } .D { --way: 180deg; } .L { --way: 270deg; }
  .swap:focus-visible .cursor .face { box-shadow: 0 0 0 2px var(--page), 0 0 0 5px var(--text); }
  /* Hundreds of tiles hopping at once would stall the page. */
  .cheering:not(.crowded) .home .face { animation: cheer 650ms calc(var(--turn) * 500ms) ease-in-out; }
  @keyframes cheer {
    40% { transform: translateY(-14%) scale(1.08) rotate(-5deg); filter: brightness(1.25); }
    70% { transform: scale(0.96) rotate(2deg); }
  }
  @media (forced-colors: active) {
    .tile:not(.blank) .face { border: 1px solid; }
  }
`;
