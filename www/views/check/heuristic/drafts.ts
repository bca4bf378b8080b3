import type { Starter } from "../../../text/labels.ts";
import { STARTER_CODE } from "./starters.ts";

/**
 * The student's edits, one text for each starting point so that choosing another loses nothing. The whole page also
 * keeps them through a reload of its tab; an embedded puzzle leaves its host's storage alone.
 */
export class Drafts {
  private readonly texts = new Map<Starter, string>();

  constructor(private readonly lasting: boolean) {}

  get(starter: Starter): string {
    return (
      this.texts.get(starter) ??
      this.stored((store) => store.getItem(`tilestar-heuristic-${starter}`)) ??
      STARTER_CODE[starter]
    );
  }

  set(starter: Starter, text: string): void {
    this.texts.set(starter, text);
    this.stored((store) => store.setItem(`tilestar-heuristic-${starter}`, text));
  }

  private stored<Value>(use: (store: Storage) => Value): Value | undefined {
    try {
      return this.lasting ? use(sessionStorage) : undefined;
    } catch {
      // In a sandbox, even naming the store throws.
      return undefined;
    }
  }
}
