/** Programs that read the boards and print `board,h`, for a student to put their own heuristic into. */
import type { Board } from "../../../../pkg/tilestar.js";

export const LANGUAGES = { javascript: "JavaScript", python: "Python", java: "Java", other: "Another" };
export type Language = keyof typeof LANGUAGES;

export const PROGRAMS: Partial<Record<Language, (goal: Board) => string>> = {
  python: ({ tiles }) => `# python3 h.py < boards.txt > values.txt
import sys
GOAL = [${tiles.join(", ")}]

def h(tiles):  # yours goes here
    return sum(t not in (0, g) for t, g in zip(tiles, GOAL))

for board in sys.stdin.read().split():
    print(board, h([int(c) for c in board]), sep=",")
`,
  java: ({ tiles }) => `// java H.java < boards.txt > values.txt
public class H {
  static int[] GOAL = {${tiles.join(", ")}};

  static double h(int[] tiles) { // yours goes here
    int sum = 0;
    for (int i = 0; i < tiles.length; i++)
      if (tiles[i] != 0 && tiles[i] != GOAL[i]) sum++;
    return sum;
  }

  public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    while (in.hasNext()) {
      String board = in.next();
      int[] tiles = board.chars().map(c -> c - '0').toArray();
      System.out.println(board + "," + h(tiles));
    }
  }
}
`,
};
