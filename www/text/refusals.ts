/** The solver words a refusal for programmers. Here the names of its API give way to what the page calls them. */
import { ALGORITHMS, HEURISTICS, NUMBERS } from "./labels.ts";

const PAGE_WORDS: Record<string, string> = {
  ...NUMBERS,
  idastar: ALGORITHMS.idastar,
  rbfs: ALGORITHMS.rbfs,
  dfbnb: ALGORITHMS.dfbnb,
  "the heuristic nilsson": HEURISTICS.nilsson,
  "the heuristic walking-distance": HEURISTICS["walking-distance"],
  "give rows or cols": "put a / between its rows",
};

/** Text in quotation marks is the user's own, so it is matched whole and left as it is. */
const API_WORDS = new RegExp(`".*?"|\\b(${Object.keys(PAGE_WORDS).join("|")})\\b`, "g");

export const inPageWords = (message: string): string =>
  message.replace(API_WORDS, (words) => PAGE_WORDS[words] ?? words);
