import type { Starter } from "../../../text/labels.ts";
import { STARTER_CODE } from "./starters.ts";

export const MAX_EARLIER = 10;

interface Draft {
  code: string;
  /** What was put aside to make way for other code, newest first. */
  earlier: string[];
}

const keyOf = (starter: Starter): string => `tilestar-draft-v1-${starter}`;
/** Release 0.1.0 kept the bare text under this key, in session storage. */
const releasedKeyOf = (starter: Starter): string => `tilestar-heuristic-${starter}`;

/** `draft` with `code` in the box, and what was there put aside. */
function displaced(starter: Starter, draft: Draft, code: string): Draft {
  const earlier = new Set([draft.code, ...draft.earlier]);
  for (const needless of [code, STARTER_CODE[starter], ""]) earlier.delete(needless);
  return { code, earlier: [...earlier].slice(0, MAX_EARLIER) };
}

/** The student's edits, one draft for each starting point so that choosing another loses nothing. */
export class Drafts {
  /** Whether the drafts will outlast the page. */
  isSaved: boolean;
  private readonly drafts = new Map<Starter, Draft>();
  /** The code that storage held when this page last read or wrote it. */
  private readonly seen = new Map<Starter, string>();

  constructor(private readonly mayStore: boolean) {
    this.isSaved = this.attempt(() => localStorage.length >= 0) ?? false;
    // The released drafts end with the tab, so they are all taken over at once.
    for (const starter of Object.keys(STARTER_CODE) as Starter[]) {
      const code = this.attempt(() => sessionStorage.getItem(releasedKeyOf(starter)));
      if (!code) continue;
      if (code !== STARTER_CODE[starter]) this.replace(starter, code);
      if (this.isSaved) this.attempt(() => sessionStorage.removeItem(releasedKeyOf(starter)));
    }
  }

  get(starter: Starter): Draft {
    let draft = this.drafts.get(starter);
    if (!draft) {
      draft = this.stored(starter) ?? { code: STARTER_CODE[starter], earlier: [] };
      this.drafts.set(starter, draft);
      this.seen.set(starter, draft.code);
    }
    return draft;
  }

  edit(starter: Starter, code: string): void {
    this.save(starter, { ...this.latest(starter), code });
  }

  /** Unlike an edit, it keeps the present code among the earlier drafts. */
  replace(starter: Starter, code: string): void {
    this.save(starter, displaced(starter, this.latest(starter), code));
  }

  /** This page's draft, with whatever another tab has stored meanwhile among its earlier ones. */
  private latest(starter: Starter): Draft {
    const [own, stored] = [this.get(starter), this.stored(starter)];
    if (!stored || !this.isSaved) return own;
    const isOurs = stored.code === this.seen.get(starter);
    return isOurs ? { ...stored, code: own.code } : displaced(starter, stored, own.code);
  }

  private save(starter: Starter, draft: Draft): void {
    this.drafts.set(starter, draft);
    this.isSaved =
      this.attempt(() => {
        localStorage.setItem(keyOf(starter), JSON.stringify(draft));
        this.seen.set(starter, draft.code);
        return true;
      }) ?? false;
  }

  private stored(starter: Starter): Draft | undefined {
    return this.attempt(() => {
      const { code, earlier } = JSON.parse(localStorage.getItem(keyOf(starter)) ?? "") as Draft;
      return [code, ...earlier].every((text) => typeof text === "string") ? { code, earlier: [...earlier] } : undefined;
    });
  }

  private attempt<Value>(use: () => Value): Value | undefined {
    try {
      return this.mayStore ? use() : undefined;
    } catch {
      // In a sandbox, even naming a store throws. It may also be full, or hold something else.
      return undefined;
    }
  }
}
