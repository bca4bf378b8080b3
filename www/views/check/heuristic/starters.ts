/** Heuristics for a student to begin from, two of them with a classic mistake. */
import type { Starter } from "../../../text/labels.ts";

const PREFACE = `// tiles and goal list the cells row by row; 0 is the blank.
// Return an estimate of the moves that are left.
`;

const manhattan = (name: string, blankRule: string): string => `function ${name}(tiles, goal, cols) {
  const row = (cell) => Math.floor(cell / cols);
  const col = (cell) => cell % cols;
  let sum = 0;
  for (let cell = 0; cell < tiles.length; cell++) {${blankRule}
    const home = goal.indexOf(tiles[cell]);
    sum += Math.abs(row(cell) - row(home));
    sum += Math.abs(col(cell) - col(home));
  }
  return sum;
}
`;
const SKIP_BLANK = "\n    if (tiles[cell] === 0) continue;";

export const STARTER_CODE: Record<Starter, string> = {
  misplaced: `${PREFACE}function heuristic(tiles, goal, cols) {
  let misplaced = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] !== 0 && tiles[cell] !== goal[cell]) misplaced++;
  }
  return misplaced;
}
`,
  manhattan: PREFACE + manhattan("heuristic", SKIP_BLANK),
  "blank-counted": `// Manhattan distance, summed over every cell.
${manhattan("heuristic", "")}`,
  "pairwise-conflict": `// Manhattan distance, plus 2 for each pair of tiles that are
// in their home row or column, but in the wrong order.
function heuristic(tiles, goal, cols) {
  const row = (cell) => Math.floor(cell / cols);
  const col = (cell) => cell % cols;
  let pairs = 0;
  for (let a = 0; a < tiles.length; a++) {
    for (let b = a + 1; b < tiles.length; b++) {
      if (tiles[a] === 0 || tiles[b] === 0) continue;
      const homeA = goal.indexOf(tiles[a]);
      const homeB = goal.indexOf(tiles[b]);
      const cells = [b, homeA, homeB];
      const share = (line) =>
        cells.every((cell) => line(cell) === line(a));
      if (homeA > homeB && (share(row) || share(col))) pairs++;
    }
  }
  return manhattan(tiles, goal, cols) + 2 * pairs;
}

${manhattan("manhattan", SKIP_BLANK)}`,
};
