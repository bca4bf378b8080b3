import { describe, expect, test } from "vitest";
import { readPicture } from "../../../pkg/tilestar.js";
import { Entry } from "../../../www/views/solve/enter/entry.ts";
import {
  arrangementOf,
  checked,
  rearranged,
  renumbered,
  repaired,
  repairOf,
  shifted,
} from "../../../www/views/solve/picture/arrangement.ts";
import { type Corners, isConvex, perspective, WHOLE } from "../../../www/views/solve/picture/grid.ts";
import "../support.ts";

const board = (tiles: string, cols = 3) => ({ rows: tiles.length / cols, cols, tiles: [...tiles].map(Number) });
const reading = (tiles: string, more = {}) => ({
  board: board(tiles),
  goal: board("123405678"),
  doubtful: [],
  ...more,
});

test("a slanted grid has its centre where its diagonals cross, and cannot be folded", () => {
  const corners = WHOLE.with(0, [0.25, 0]).with(1, [0.75, 0]) as Corners;
  expect(perspective(corners)(0.5, 0.5)).toEqual([expect.closeTo(0.5), expect.closeTo(1 / 3)]);
  expect(isConvex(corners)).toBe(true);
  expect(isConvex(corners.with(0, [0.9, 0]) as Corners)).toBe(false);
});

test("an unreachable picture is repaired by twins, and otherwise by lifting two pieces out", () => {
  const swapped = checked(arrangementOf(reading("213405678", { twins: [7, 8] })));
  expect(swapped.finding).toBe("swapped");
  expect(swapped.finished).toEqual(board("123405687"));
  expect(checked(swapped).finding).toBeUndefined();
  expect(renumbered(swapped)).toEqual({ start: board("213405687"), goal: board("123405678") });

  const unreachable = checked(arrangementOf(reading("213405678")));
  expect(unreachable).toMatchObject({ finding: "unreachable", isSure: true });
  expect(repairOf(unreachable)).toHaveLength(2);
  expect(repairOf(repaired(unreachable))).toBeUndefined();
});

test("a shift brings the last line round, and the opposite shift undoes it", () => {
  expect(shifted(board("123450"), "R")).toEqual(board("312045"));
  expect(shifted(board("123450", 2), "U")).toEqual(board("345012", 2));
  expect(shifted(shifted(board("123450"), "L"), "R")).toEqual(board("123450"));
  expect(shifted(shifted(board("123450", 2), "D"), "U")).toEqual(board("123450", 2));
});

test("a piece that the user has moved is no longer doubtful", () => {
  const arrangement = arrangementOf(reading("213405678", { doubtful: [0, 8] }));
  expect(rearranged(arrangement, board("132405678"))).toMatchObject({ doubtful: [8], isSure: false });
});

test("a correction settles its own cell, and the one that it swaps with only if that is the last", () => {
  const read = { board: board("213405678"), doubtful: [0, 1, 8] };
  const entry = new Entry(3, 3, undefined, read.board.tiles, read);
  entry.pick(0);
  entry.press(1);
  expect(Entry.from(String(entry))).toMatchObject({ board: board("123405678"), doubtful: [1, 8], isVouchedFor: false });
  entry.pick(1);
  entry.press(8);
  expect(entry.doubtful).toEqual([]);
});

describe("readPicture refuses", () => {
  const page = { width: 40, height: 30, data: new Uint8ClampedArray(4800).fill(255) };
  test.each([
    ["a blank page", page, undefined, "bad-board"],
    ["what is no image", "puzzle.png", undefined, "bad-board"],
    ["pixels without alpha", { ...page, data: new Uint8Array(3600) }, undefined, "bad-board"],
    ["too many pixels", { ...page, width: 9000, height: 9000 }, undefined, "too-large"],
    ["nine rows", page, { rows: 9 }, "bad-option"],
    ["an unknown option", page, { columns: 3 }, "bad-option"],
    ["three corners", page, { corners: WHOLE.slice(1) }, "bad-option"],
    [
      "corners the wrong way round",
      page,
      { corners: WHOLE.toReversed().map(([x, y]) => [40 * x, 30 * y]) },
      "bad-option",
    ],
    ["corners beyond the picture", page, { corners: WHOLE.map(([x, y]) => [90 + 40 * x, 30 * y]) }, "bad-option"],
    ["a gap with no size", page, { gap: 0 }, "bad-option"],
  ])("%s", (_, image, options, code) => {
    expect(() => readPicture(image, options)).toThrow(expect.objectContaining({ code }));
  });
});
