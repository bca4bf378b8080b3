/** What each stage of "Use a picture" says and shows. */
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../../../pkg/tilestar.js";
import type { Picture } from "../../../board/picture.ts";
import { firstClick, select } from "../../../ui/controls.ts";
import type { Corners } from "./guess/grid.ts";
import type { PictureModel, Stage, StageOf } from "./model.ts";
import "../../../board/board-element.ts";
import "./grid-marker.ts";

/** Beyond this, pieces are too small to tap on a phone, and a guess is slow. */
const SIDES = Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((side) => [side, String(side)]));

export interface Actions {
  chooseFile(from: "files" | "camera"): void;
  /** Changes or removes the picture that is on the tiles. */
  setPicture(picture?: Picture): void;
  play(picture: Picture): void;
  follow(stage: StageOf<"guess">): void;
}

export interface Scene {
  title: string;
  advice: string;
  figure: TemplateResult;
  controls: unknown;
  /** Where Back leads, unless it leaves the screen. */
  back?: Stage;
}

const primary = (label: string, press: () => void): TemplateResult =>
  html`<button class="primary" @click=${firstClick(press)}>${label}</button>`;

const numbersBox = (picture: Picture, change: (picture: Picture) => void): TemplateResult =>
  html`<label><input type="checkbox" .checked=${picture.numbered}
    @change=${() => change({ ...picture, numbered: !picture.numbered })} />Show numbers</label>`;

const finishedBoard = (picture: Picture): TemplateResult =>
  html`<tilestar-board label="The finished picture" .board=${picture.layout} .picture=${picture}></tilestar-board>`;

function sizeChoice(model: PictureModel): TemplateResult[] {
  return (["rows", "cols"] as const).map((key) => {
    const label = key === "rows" ? "Rows" : "Columns";
    const onChange = (side: string): void => model.resize({ [key]: Number(side) });
    return html`<label>${label}${select({ label, options: SIDES, value: String(model.grid[key]), onChange })}</label>`;
  });
}

function choose(model: PictureModel, actions: Actions, inUse?: Picture): Scene {
  const buttons = html`${primary(inUse ? "Choose another picture" : "Choose a picture", () => actions.chooseFile("files"))}
    <button class="large camera" @click=${() => actions.chooseFile("camera")}>Take a photo</button>`;
  if (inUse) {
    return {
      title: "Your picture is on the tiles",
      advice: "It stays on this device, and is no part of a shared link.",
      figure: finishedBoard(inUse),
      controls: html`${buttons}<div class="row options">${numbersBox(inUse, actions.setPicture)}
        <button @click=${() => actions.setPicture()}>Remove the picture</button>
        ${model.accepted?.image === inUse.image ? html`<button @click=${() => model.reopenGuess()}>Change the guess</button>` : nothing}</div>`,
    };
  }
  return {
    title: "Use a picture",
    advice: "Solve a scrambled picture puzzle from a screenshot, or make a puzzle of any photo.",
    figure: html`<div class="empty">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path fill-rule="evenodd" d="M5 3h14a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3m0 15h14l-4.5-7-3.5 5-2.2-3zM8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4" /></svg>
      <p>You can also paste or drop one here.<br /><span class="note">It never leaves this device.</span></p>
    </div>`,
    controls: buttons,
  };
}

function purpose(model: PictureModel, { photo }: StageOf<"purpose">): Scene {
  return {
    title: "Solve it, or play it?",
    advice: "If it shows a scrambled puzzle, Tilestar can guess the finished picture and find the moves.",
    figure: html`<tilestar-grid-marker .photo=${photo.canvas}></tilestar-grid-marker>`,
    controls: html`${primary("Solve this scrambled puzzle", () => model.update({ stage: { name: "mark", photo } }))}
      <button class="large" @click=${() => model.crop(photo)}>Make a puzzle to play</button>`,
    back: { name: "choose" },
  };
}

function play(model: PictureModel, stage: StageOf<"play">, actions: Actions): Scene {
  const { photo, picture } = stage;
  const number = (changed: Picture): void => model.update({ stage: { ...stage, picture: changed } });
  return {
    title: "Make a puzzle to play",
    advice: "Choose how many pieces. Numbers help where pieces look alike.",
    figure: finishedBoard(picture),
    controls: html`<div class="row options">${sizeChoice(model)}${numbersBox(picture, number)}</div>
      ${primary("Shuffle and play", () => actions.play(picture))}`,
    back: { name: "purpose", photo },
  };
}

function mark(model: PictureModel, { photo }: StageOf<"mark">): Scene {
  const { grid, gap, busy } = model;
  const guess = (): void => {
    if (gap === undefined) model.update({ failure: "First tap the gap: the cell that has no piece." });
    else if (!busy) void model.guess(photo, gap);
  };
  return {
    title: "Mark the puzzle",
    advice: "Drag the rings to the puzzle’s corners, set its size, then tap the gap.",
    figure: html`<tilestar-grid-marker .photo=${photo.canvas} .grid=${grid} .gap=${gap}
      @corners=${({ detail }: CustomEvent<Corners>) => model.update({ grid: { ...grid, corners: detail } })}
      @gap=${({ detail }: CustomEvent<number>) => model.update({ gap: detail })}></tilestar-grid-marker>`,
    controls: html`<div class="row options">${sizeChoice(model)}</div>
      ${primary(busy === "guessing" ? "Guessing…" : "Guess the picture", guess)}`,
    back: { name: "purpose", photo },
  };
}

const FINDINGS = {
  swapped: html`<p class="offer">Sliding could not reach that guess, so two pieces that look alike were swapped. Now it can.</p>`,
  mistake: html`<p class="warning">No sliding can reach this picture, so the guess must have a mistake. Check each piece, and where the gap belongs.</p>`,
};

function guess(model: PictureModel, stage: StageOf<"guess">, actions: Actions): Scene {
  const { photo, picture, arrangement } = stage;
  return {
    title: "Is this guess right?",
    advice: "This is a guess at the finished picture. If pieces are out of place, tap two to swap them.",
    figure: html`<tilestar-board mode="swap" label="The guess" .board=${arrangement.finished} .picture=${picture}
      @swap=${({ detail }: CustomEvent<Board>) => model.swap(stage, detail)}></tilestar-board>`,
    controls: html`${primary("Yes, show me the moves", () => actions.follow(stage))}
      <div role="status">${arrangement.finding ? FINDINGS[arrangement.finding] : nothing}</div>`,
    back: { name: "mark", photo },
  };
}

export function sceneOf(model: PictureModel, actions: Actions, inUse?: Picture): Scene {
  const { stage } = model;
  switch (stage.name) {
    case "choose":
      return choose(model, actions, inUse);
    case "purpose":
      return purpose(model, stage);
    case "play":
      return play(model, stage, actions);
    case "mark":
      return mark(model, stage);
    case "guess":
      return guess(model, stage, actions);
  }
}
