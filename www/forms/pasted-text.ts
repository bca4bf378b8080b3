/** How much text a box can take. */
import type { Rules } from "../solver/rules.ts";

/** A text box that held more would stall the page. */
export const MAX_EDITABLE_LENGTH = 100_000;
/** More than the largest board needs, and little enough to read between two frames. */
const MAX_BOX_LENGTH = 16_384;

/** Whether a paste is too much for the Start box. It must be known at once, while the paste can still be cancelled. */
export function needsList(rules: Rules, text: string): boolean {
  if (text.length > MAX_BOX_LENGTH) return true;
  try {
    const entries = rules.parseEntries(text);
    return entries.length > 1 && entries.some(({ board }) => board);
  } catch {
    return false;
  }
}
