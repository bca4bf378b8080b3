/** The line that makes a program print its log. */
export const LANGUAGES = { python: "Python", java: "Java", cpp: "C++" };
export type Language = keyof typeof LANGUAGES;

export const PRINT_LINES: Record<Language, { code: string; hint: string }> = {
  python: {
    code: 'print(board, f"g={g} h={h}")',
    hint: "The board may be a list, a tuple, a string or a list of rows.",
  },
  java: {
    code: 'System.out.println(java.util.Arrays.toString(board) + " g=" + g + " h=" + h);',
    hint: "For an int[][], use deepToString.",
  },
  cpp: {
    code: 'for (int tile : board) std::cout << tile << " "; std::cout << "g=" << g << " h=" << h << "\\n";',
    hint: "It needs <iostream>, and the tiles in one array or vector.",
  },
};
