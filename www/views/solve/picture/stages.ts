/** What each stage of "Use a picture" says and shows. */
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../../../pkg/tilestar.js";
import { DIRECTION_WORDS, type Direction } from "../../../board/board.ts";
import type { Picture } from "../../../board/picture.ts";
import { MAX_PICTURE_SIDE } from "../../../solver/catalogue.ts";
import { firstClick, icon, select, sidesUpTo } from "../../../ui/controls.ts";
import { type Arrangement, rearranged, repairOf, shifted } from "./arrangement.ts";
import type { Corners, Shape } from "./grid.ts";
import type { PictureModel, Stage, StageOf } from "./model.ts";
import type { Photo } from "./photo.ts";
import "../../../board/board-element.ts";
import "./grid-marker.ts";

const SIDES = sidesUpTo(MAX_PICTURE_SIDE);
const FIRST_SHAPE = { rows: 3, cols: 3 };

export interface Actions {
  chooseFile(from: "files" | "camera"): void;
  /** Changes or removes the picture that is on the tiles. */
  setPicture(picture?: Picture): void;
  play(picture: Picture): void;
  follow(stage: StageOf<"guess">): void;
  /** Whether the author lets a visitor be shown the moves. */
  canFollow(): boolean;
}

export interface Scene {
  title: string;
  advice: string;
  figure: TemplateResult;
  controls: unknown;
  /** Where Back leads, unless it leaves the screen. */
  back?: Stage | "enter";
}

const primary = (label: string, press: () => void): TemplateResult =>
  html`<button class="primary" @click=${firstClick(press)}>${label}</button>`;

const numbersBox = (picture: Picture, change: (picture: Picture) => void): TemplateResult =>
  html`<label><input type="checkbox" .checked=${picture.numbered}
    @change=${() => change({ ...picture, numbered: !picture.numbered })} />Show numbers</label>`;

const finishedBoard = (picture: Picture): TemplateResult =>
  html`<tilestar-board label="The finished picture" .board=${picture.layout} .picture=${picture}></tilestar-board>`;

function sizeChoice({ rows, cols }: Shape, change: (shape: Shape) => void): TemplateResult[] {
  const choice = (label: string, side: number, changed: (side: number) => Shape): TemplateResult =>
    html`<label>${label}${select({ label, options: SIDES, value: String(side), onChange: (side) => change(changed(Number(side))) })}</label>`;
  return [choice("Rows", rows, (rows) => ({ rows, cols })), choice("Columns", cols, (cols) => ({ rows, cols }))];
}

function choose(model: PictureModel, actions: Actions, inUse?: Picture): Scene {
  const { lastGuess } = model;
  const buttons = html`${primary(inUse ? "Choose another picture" : "Choose a picture", () => actions.chooseFile("files"))}
    <button class="large camera" @click=${() => actions.chooseFile("camera")}>Take a photo</button>
    ${lastGuess ? html`<button class="large" @click=${() => model.update(lastGuess)}>Change the guess</button>` : nothing}`;
  if (inUse) {
    return {
      title: "Your picture is on the tiles",
      advice: "It stays on this device, and is no part of a shared link.",
      figure: finishedBoard(inUse),
      controls: html`${buttons}<div class="row options">${numbersBox(inUse, actions.setPicture)}
        <button @click=${() => actions.setPicture()}>Remove the picture</button></div>`,
    };
  }
  return {
    title: "Use a picture",
    advice: `Show it a puzzle of numbers or of pieces${actions.canFollow() ? ", and get the moves" : ""}. Or make a puzzle of any photo.`,
    figure: html`<div class="empty">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path fill-rule="evenodd" d="M5 3h14a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3m0 15h14l-4.5-7-3.5 5-2.2-3zM8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4" /></svg>
      <p>You can also paste or drop one here.<br /><span class="note">It never leaves this device.</span></p>
    </div>`,
    controls: buttons,
  };
}

const playInstead = (model: PictureModel, photo: Photo) => (): void => void model.crop(photo, FIRST_SHAPE);

function unread(model: PictureModel, { photo }: StageOf<"unread">): Scene {
  return {
    title: "No puzzle could be read",
    advice: `Make a puzzle of this picture. If it shows one of up to ${MAX_PICTURE_SIDE}×${MAX_PICTURE_SIDE}, mark where that is.`,
    figure: html`<tilestar-grid-marker .photo=${photo.canvas}></tilestar-grid-marker>`,
    controls: html`${primary("Make a puzzle to play", playInstead(model, photo))}
      <button class="large" @click=${() => model.mark(photo)}>Mark the puzzle</button>`,
    back: { name: "choose" },
  };
}

function play(model: PictureModel, stage: StageOf<"play">, actions: Actions): Scene {
  const { photo, picture, from } = stage;
  const number = (changed: Picture): void => model.update({ stage: { ...stage, picture: changed } });
  const resize = (shape: Shape): void => void model.crop(photo, shape, picture.numbered);
  return {
    title: "Make a puzzle to play",
    advice: "Choose how many pieces. Numbers help where pieces look alike.",
    figure: finishedBoard(picture),
    controls: html`<div class="row options">${sizeChoice(picture.layout, resize)}${numbersBox(picture, number)}</div>
      ${primary("Shuffle and play", () => actions.play(picture))}`,
    back: from,
  };
}

function mark(model: PictureModel, { photo, from }: StageOf<"mark">): Scene {
  const { grid, gap, busy } = model;
  return {
    title: "Mark the puzzle",
    advice: "Drag the rings to its corners, and set its size. In a puzzle of pieces, you may also tap the gap.",
    figure: html`<tilestar-grid-marker .photo=${photo.canvas} .grid=${grid} .gap=${gap}
      @corners=${({ detail }: CustomEvent<Corners>) => model.update({ grid: { ...grid, corners: detail } })}
      @gap=${({ detail }: CustomEvent<number>) => model.update({ gap: detail })}></tilestar-grid-marker>`,
    controls: html`<div class="row options">${sizeChoice(grid, (shape) => model.resize(shape))}
      ${primary(busy ? "Reading…" : "Read it", () => void (busy || model.readAsMarked(photo)))}</div>`,
    back: from ?? "enter",
  };
}

/** An unreachable picture is the puzzle's own fault only once the reader or the user is sure of it. */
function verdictOn(
  { finding, isSure, doubtful }: Arrangement,
  actions: Actions,
): Pick<Scene, "title" | "advice"> & { label: string } {
  const howToCorrect = "Tap two pieces to swap them, or shift them all.";
  if (finding === "unreachable" && isSure) {
    const advice = "Lift out the two outlined pieces and swap them. Then it can be solved.";
    return { title: "Sliding cannot solve it", advice, label: "I have swapped them" };
  }
  if (finding === "unreachable") {
    const advice = `No sliding makes it, so it may be wrong. ${howToCorrect}`;
    return { title: "Check the picture", advice, label: "It matches my puzzle" };
  }
  const advice =
    doubtful.length > 0
      ? `“?” marks what was hard to place. ${howToCorrect}`
      : "If not, tap two pieces to swap them, or shift them all.";
  return {
    title: "Is this the finished picture?",
    advice,
    label: actions.canFollow() ? "Yes, show me the moves" : "Yes, use this puzzle",
  };
}

function guess(model: PictureModel, stage: StageOf<"guess">, actions: Actions): Scene {
  const { photo, picture, arrangement } = stage;
  const { finished, doubtful, finding, isSure } = arrangement;
  const { label, ...words } = verdictOn(arrangement, actions);
  const change = (board: Board): void =>
    model.update({ stage: { ...stage, arrangement: rearranged(arrangement, board) } });
  const shift = (way: Direction): TemplateResult =>
    html`<button class="square ${way}" aria-label="Shift the picture ${DIRECTION_WORDS[way]}" @click=${() => change(shifted(finished, way))}>${icon("forward")}</button>`;
  const twinsNote = html`<p class="offer">Two pieces that look alike were swapped, so that sliding can reach it.</p>`;
  return {
    ...words,
    figure: html`<tilestar-board mode="swap" label="The guess" .board=${finished} .picture=${picture}
      .doubtful=${isSure ? [] : doubtful} .marked=${(isSure && finding && repairOf(arrangement)) || []}
      @swap=${({ detail }: CustomEvent<Board>) => change(detail)}></tilestar-board>`,
    controls: html`${primary(label, () => actions.follow(stage))}
      <div class="row shifts" role="group" aria-label="Shift"><span class="note">Shift</span>${(["L", "R", "U", "D"] as const).map(shift)}</div>
      <div class="row others">
        <button @click=${() => model.mark(photo)}>Move the corners</button>
        <button @click=${playInstead(model, photo)}>Make a puzzle to play</button>
      </div>
      <div role="status">${finding === "swapped" ? twinsNote : nothing}</div>`,
    back: { name: "choose" },
  };
}

export function sceneOf(model: PictureModel, actions: Actions, inUse?: Picture): Scene {
  const { stage } = model;
  switch (stage.name) {
    case "choose":
      return choose(model, actions, inUse);
    case "unread":
      return unread(model, stage);
    case "play":
      return play(model, stage, actions);
    case "mark":
      return mark(model, stage);
    case "guess":
      return guess(model, stage, actions);
  }
}
