import { html, nothing, type TemplateResult } from "lit";
import { query } from "lit/decorators.js";
import type { Board } from "../../../../pkg/tilestar.js";
import { blankOf, sameBoard, shapeOf } from "../../../board/board.ts";
import type { Picture } from "../../../board/picture.ts";
import { ownMetric, ownMetricSwitch } from "../../../forms/metric-switch.ts";
import { SetupComponent } from "../../../setup/context.ts";
import type { Metric } from "../../../setup/kept.ts";
import { canFollow, following } from "../../../setup/screens.ts";
import { boardValue, type Setup } from "../../../setup/setup.ts";
import * as rules from "../../../solver/rules.ts";
import { define } from "../../../ui/component.ts";
import { icon } from "../../../ui/controls.ts";
import { base } from "../../../ui/theme/base.ts";
import { Entry, type ReadNumbers } from "../enter/entry.ts";
import { type PictureModel, pictureModelOf, type Stage } from "./model.ts";
import { type Actions, type Scene, sceneOf } from "./stages.ts";
import { pictureStyles } from "./view.styles.ts";

/** "Use a picture". Raises `picture` with the one to put on the tiles, or with none to remove it. */
@define("tilestar-picture-view")
export class PictureView extends SetupComponent {
  static override styles = [base, pictureStyles];

  @query("h2") private heading!: HTMLElement;
  @query("input[type=file]") private picker!: HTMLInputElement;

  private model!: PictureModel;
  private takenFile?: File;
  private shownStage?: Stage["name"];
  private clickedStage?: Stage["name"];
  private isArriving = false;
  /** Someone who is lost shows the same numbered puzzle again, so its goal is kept. */
  private lostGoal?: Board;

  private readonly actions: Actions = {
    chooseFile: (from) => {
      if (from === "camera") this.picker.setAttribute("capture", "environment");
      else this.picker.removeAttribute("capture");
      this.picker.click();
    },
    setPicture: (picture) => {
      this.raise("picture", picture);
      // The button that removed it is about to go.
      if (!picture) this.heading.focus();
    },
    play: (picture) => {
      const start = rules.shuffle(picture.layout, "hard", Math.floor(Math.random() * 2 ** 32));
      this.model.update({ stage: { name: "choose" }, lastGuess: undefined });
      this.leaveWith(start, picture, { follow: undefined });
    },
    follow: async (stage) => {
      const puzzle = await this.model.settle(stage);
      if (puzzle) this.leaveWith(puzzle.start, puzzle.picture, {}, ownMetric(this.context));
    },
    canFollow: () => canFollow(this.context),
  };

  /** The second half of a double click must not land on whatever the first half has brought on screen. */
  private readonly guardClicks = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (event.detail < 2) this.clickedStage = this.model.stage.name;
      else if (this.clickedStage !== this.model.stage.name) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
  };

  /** The app keeps this element between visits, so its first update is not its only arrival. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.isArriving = true;
    this.shownStage = undefined;
    this.clickedStage = undefined;
    this.requestUpdate();
  }

  /** A reading that ends later must not lead away from another screen. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.model.update({});
  }

  /** A second reading keeps the goal that was chosen for the first, and if it is the same, any corrections too. */
  private enter(read: ReadNumbers): void {
    const { entered } = this.context;
    const { rows, cols, tiles } = read.board;
    const before = entered ? Entry.from(entered) : undefined;
    const isSame = before?.read && sameBoard(before.read.board, read.board);
    const goal = [before?.goal, this.lostGoal].find((goal) => goal && shapeOf(goal) === shapeOf(read.board));
    this.changeSetup({ tool: "enter" });
    if (!isSame) this.keep({ entered: String(new Entry(rows, cols, goal, tiles, read)) });
  }

  private goBack(back: Scene["back"]): void {
    if (back) this.model.update({ stage: back === "enter" ? { name: "choose" } : back });
    // Only the tool goes, so that an image dropped by mistake on Follow along costs nothing.
    if (typeof back !== "object") this.changeSetup({ tool: back });
  }

  private leaveWith(start: Board, picture: Picture, more: Setup, metric?: Metric): void {
    const { layout } = picture;
    // The tiles are numbered in reading order, so with the gap last this is the default goal.
    const goal = blankOf(layout) === layout.tiles.length - 1 ? undefined : boardValue(layout);
    this.raise("picture", picture);
    this.changeSetup({ ...following(this.context, { start: boardValue(start), goal }, metric), ...more });
  }

  private takeFile(): void {
    const [file] = this.picker.files ?? [];
    if (file) void this.model.open(file);
    // Otherwise the same file could not be chosen again.
    this.picker.value = "";
  }

  protected override willUpdate(): void {
    const { imageFile, puzzle, picture } = this.context;
    this.model = pictureModelOf(this.context);
    this.model.changed = () => this.requestUpdate();
    this.model.enter = (read) => this.enter(read);
    // From Follow along, the way here is "Use a new picture": the puzzle has moved on since the last one.
    if (this.isArriving) {
      const isLost = puzzle.setup.follow === "1" && !imageFile;
      this.lostGoal = isLost && !picture ? puzzle.plan.goal : undefined;
      if (isLost && this.model.stage.name === "guess") this.model.update({ stage: { name: "choose" } });
    }
    this.isArriving = false;
    if (imageFile && imageFile !== this.takenFile) void this.model.open(imageFile);
    this.takenFile = imageFile;
  }

  /** A stage's buttons go with it, so the focus moves to the next one's heading. A host page keeps its own on loading. */
  protected override updated(): void {
    const { name } = this.model.stage;
    const isWanted = this.shownStage || this.context.form === "page" || navigator.userActivation?.isActive;
    if (name !== this.shownStage && isWanted) this.heading.focus({ preventScroll: true });
    this.shownStage = name;
  }

  protected override render(): TemplateResult {
    const { model, actions } = this;
    const { stage } = model;
    const { picture } = this.context;
    const { title, advice, figure, controls, back } = sceneOf(model, actions, picture);
    const startAgain = (): void => model.update({ stage: { name: "choose" } });
    return html`<div class="screen ${stage.name}" @click=${this.guardClicks}
      .style=${stage.name === "mark" ? `--ratio: ${stage.photo.canvas.width / stage.photo.canvas.height}` : ""}>
      <div class="row top">
        <button class="quiet back" @click=${() => this.goBack(back)}>${icon("back")}${back ? "Back" : "Back to the puzzle"}</button>
        ${typeof back === "object" && back.name !== "choose" ? html`<button class="quiet" @click=${startAgain}>Start again</button>` : nothing}
      </div>
      <div class="intro" aria-live="polite"><h2 tabindex="-1">${title}</h2><p>${advice}</p></div>
      <div class="stage">${figure}</div>
      <div class="stack controls">
        ${controls}
        ${stage.name === "guess" ? ownMetricSwitch(this.context, (metric) => this.keep({ metric })) : nothing}
        ${model.failure ? html`<p class="warning" role="alert">${model.failure}</p>` : nothing}
        <p class="note" aria-live="polite">${model.busy === "reading" && stage.name !== "mark" ? "Reading the picture…" : ""}</p>
      </div>
      <input type="file" accept="image/*" hidden @change=${this.takeFile} />
    </div>`;
  }
}
