/** Which of the solver's findings an exercise lets Compare and Check tell. */
import { isHidden } from "../setup/access.ts";
import type { Context } from "../setup/context.ts";
import { viewOf } from "../setup/setup.ts";

export interface Disclosure {
  /** Nodes, depth and time. */
  counts: boolean;
  /** The length of the solver's paths, and so of the shortest. */
  lengths: boolean;
}

export const EVERYTHING: Disclosure = { counts: true, lengths: true };

/** A length is what Compare is run for. In Check it would be a part of the answer that the student is to find. */
export const disclosureOf = (context: Context): Disclosure => ({
  counts: !isHidden(context, "stats"),
  lengths: viewOf(context.puzzle.setup) !== "check" || !isHidden(context, "solution"),
});
