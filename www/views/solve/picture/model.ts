/** The work on one photo, from opening its file to the puzzle that it makes. */
import type { Board, PictureOptions } from "../../../../pkg/tilestar.js";
import { blankOf, sameBoard } from "../../../board/board.ts";
import type { Picture } from "../../../board/picture.ts";
import type { Context } from "../../../setup/context.ts";
import { isRefusal } from "../../../solver/protocol.ts";
import * as rules from "../../../solver/rules.ts";
import { sentence } from "../../../text/format.ts";
import type { ReadNumbers } from "../enter/entry.ts";
import { type Arrangement, arrangementOf, checked, renumbered, repaired } from "./arrangement.ts";
import { type Corners, clamp, type Grid, type Shape, WHOLE } from "./grid.ts";
import { centreCrop, openPhoto, type Photo, PICTURE_SIDE, rearrange } from "./photo.ts";

export type Stage =
  | { name: "choose" }
  | { name: "unread"; photo: Photo }
  | { name: "play"; photo: Photo; picture: Picture; from: Stage }
  /** It has no `from` if it was opened from "Enter my puzzle". */
  | { name: "mark"; photo: Photo; from?: Stage }
  | { name: "guess"; photo: Photo; picture: Picture; arrangement: Arrangement };

export type StageOf<Name> = Extract<Stage, { name: Name }>;

/** A board of numbers, with the photo that it was read from and its own part of that. */
interface Numbers extends ReadNumbers {
  photo: Photo;
  grid: Grid;
  image: ImageBitmap;
}

type Changes = Partial<Pick<PictureModel, "stage" | "grid" | "gap" | "busy" | "failure" | "numbers" | "lastGuess">>;

const CHOOSE: Stage = { name: "choose" };

export class PictureModel {
  stage: Stage = CHOOSE;
  grid: Grid = { rows: 3, cols: 3, corners: WHOLE };
  gap?: number;
  /** What is being waited for. */
  busy?: "reading" | "cropping";
  failure?: string;
  /** The numbers that were last read. */
  numbers?: Numbers;
  /** The guess as it was last on show, for a user who leaves it and comes back. */
  lastGuess?: { stage: StageOf<"guess">; grid: Grid; gap?: number };
  changed = (): void => {};
  /** Numbers are checked and corrected in "Enter my puzzle". */
  enter = (_: ReadNumbers): void => {};
  /** Counts the changes, so that slow work can tell that it has been overtaken. */
  private version = 0;

  constructor(private readonly solver: Context["solver"]) {}

  /** Any change by the user drops the work in hand. */
  update(changes: Changes): void {
    this.version++;
    Object.assign(this, { busy: undefined, failure: undefined }, changes);
    if (changes.stage?.name === "guess") this.lastGuess = { stage: changes.stage, grid: this.grid, gap: this.gap };
    this.changed();
    if (changes.numbers) this.enter({ board: changes.numbers.board, doubtful: changes.numbers.doubtful });
  }

  /** If the file cannot be opened, the last photo and the work on it stay. */
  open(file: File): Promise<void> {
    const failure = `“${file.name}” is not a picture that this browser can open, or it is damaged. Try another JPEG or PNG file.`;
    return this.work("reading", async () => {
      const photo = await openPhoto(file).catch(() => undefined);
      if (!photo) return { failure };
      const unread: Changes = {
        stage: { name: "unread", photo },
        grid: { ...this.grid, corners: WHOLE },
        gap: undefined,
      };
      return { ...unread, lastGuess: undefined, ...(await this.read(photo, {})) };
    });
  }

  readAsMarked(photo: Photo): Promise<void> {
    const { rows, cols, corners } = this.grid;
    const inPixels = corners.map(([x, y]) => [x * photo.pixels.width, y * photo.pixels.height]) as Corners;
    return this.work("reading", () => this.read(photo, { rows, cols, corners: inPixels, gap: this.gap }));
  }

  resize(shape: Shape): void {
    this.update({ grid: { ...this.grid, ...shape }, gap: undefined });
  }

  /** A puzzle to play has its own size, so that trying one spoils no marking. */
  crop(photo: Photo, { rows, cols }: Shape, numbered = false): Promise<void> {
    const layout = rules.goalBoard("blank-last", rows, cols);
    const from = this.stage.name === "play" ? this.stage.from : this.stage;
    return this.work("cropping", async () => ({
      stage: { name: "play", photo, from, picture: { image: await centreCrop(photo, layout), layout, numbered } },
    }));
  }

  mark(photo: Photo): void {
    this.update({ stage: { name: "mark", photo, from: this.stage } });
  }

  reopenMarking(): void {
    if (!this.numbers) return;
    const { photo, grid } = this.numbers;
    this.update({ stage: { name: "mark", photo }, grid, gap: undefined });
  }

  /** Gives the puzzle, unless there is something to tell the user about the guess first. */
  async settle(stage: StageOf<"guess">): Promise<{ start: Board; picture: Picture } | undefined> {
    const { finding, isSure } = stage.arrangement;
    // Whoever goes on after hearing that it is unreachable has looked, and stands by the picture.
    const found = checked({ ...stage.arrangement, isSure: isSure || finding === "unreachable" });
    const arrangement = isSure && finding === "unreachable" ? repaired(found) : found;
    this.update({ stage: { ...stage, arrangement } });
    if (arrangement.finding) return undefined;
    const { start, goal } = renumbered(arrangement);
    const image = await rearrange(stage.picture, arrangement.finished);
    // The instructions name a tile by its number.
    return { start, picture: { image, layout: goal, numbered: true } };
  }

  /** A picture with no board in it changes nothing. */
  private async read(photo: Photo, options: Partial<PictureOptions>): Promise<Changes> {
    const { pixels } = photo;
    const found = await this.solver.run("readPicture", { pixels, side: PICTURE_SIDE, options }).catch((error) => {
      if (isRefusal(error)) return error;
      throw error;
    });
    if (isRefusal(found))
      return found.code === "bad-board" && !options.corners ? {} : { failure: sentence(found.message) };
    const { reading, data, width } = found;
    const { board, doubtful } = reading;
    const image = await createImageBitmap(new ImageData(data, width));
    // A board may reach past the picture's edge, where its ring could not be held.
    const corners = reading.corners.map(([x, y]) => [
      clamp(x / pixels.width, 1),
      clamp(y / pixels.height, 1),
    ]) as Corners;
    const grid = { rows: board.rows, cols: board.cols, corners };
    if (reading.kind === "numbers")
      return { stage: CHOOSE, lastGuess: undefined, numbers: { board, doubtful, photo, grid, image } };
    // The user's corrections stand if the same photo is read as it was before.
    const before = this.lastGuess?.stage;
    const isSame = before?.photo === photo && sameBoard(before.picture.layout, board);
    const arrangement = isSame ? before.arrangement : checked(arrangementOf(reading));
    const picture = { image, layout: board, numbered: false };
    return { stage: { name: "guess", photo, picture, arrangement }, grid, gap: blankOf(board) };
  }

  private async work(busy: PictureModel["busy"], task: () => Promise<Changes>): Promise<void> {
    this.update({ busy });
    const { version } = this;
    const failure = "The browser could not work on this picture. It may be short of memory.";
    const changes = await task().catch(() => ({ failure }));
    if (version === this.version) this.update(changes);
  }
}

const models = new WeakMap<Context["solver"], PictureModel>();

/** The work outlives the screen, for a user who finds the reading wrong and comes back. Each app has its own solver. */
export function pictureModelOf({ solver }: Context): PictureModel {
  const model = models.get(solver) ?? new PictureModel(solver);
  models.set(solver, model);
  return model;
}
