/** Where in a paste or a file something was, in words. A file is named only when there are several. */
import type { BoardList, Entry, Place } from "../solver/board-list.ts";
import { count, sentence } from "../text/format.ts";
import { inPageWords } from "../text/refusals.ts";

const fileOf = ({ files }: BoardList, { file }: Place): string | undefined => (files.length > 1 ? file : undefined);

/** "Line 4" or "a.txt, line 4". */
export function placeOf(list: BoardList, place: Place, word: "Line" | "line" = "Line"): string {
  const file = fileOf(list, place);
  if (place.line === 0) return place.file ?? "The text";
  return `${file === undefined ? word : `${file}, line`} ${count(place.line)}`;
}

/** "easy (line 4)", or the place alone for a board with no name. */
export const titleOf = (list: BoardList, entry: Entry, word?: "line"): string =>
  entry.name ? `${entry.name} (${placeOf(list, entry, "line")})` : placeOf(list, entry, word);

/** A board's error begins with its line. */
export function faultOf(list: BoardList, entry: Entry): string {
  const file = fileOf(list, entry);
  const error = inPageWords(entry.error ?? "");
  if (file === undefined) return sentence(error);
  return `${file}${entry.line === 0 ? ":" : ","}${sentence(` ${error}`)}`;
}
