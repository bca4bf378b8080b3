/** What every component shares. */
import { LitElement } from "lit";
import type { Puzzle } from "../setup/puzzle.ts";
import type { Setup } from "../setup/setup.ts";
import type { Connection } from "../solver/connection.ts";
import type { Rules } from "../solver/rules.ts";

/** The whole page, the element in someone else's page, or the same compact form filling a frame. */
export type Form = "page" | "element" | "frame";

/** What the shell lends to a view and its forms. */
export interface Context {
  puzzle: Puzzle;
  rules: Rules;
  solver: Connection;
  /** The solver's bytes, for a view that starts a worker of its own. */
  wasm: () => Promise<ArrayBuffer>;
  form: Form;
}

/** Text full of boards, on its way from a paste or a file to Compare. */
export interface Batch {
  text: string;
  cols?: number;
}

export interface SetupChange {
  patch: Setup;
  /** Changes in a row that name the same gesture, such as typing, make one entry in the history. */
  gesture?: string;
}

export class Component extends LitElement {
  /** What has the focus, however deep it lies. */
  protected get focused(): HTMLElement | undefined {
    let focused = this.ownerDocument.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused instanceof HTMLElement ? focused : undefined;
  }

  /** Tells the parent. */
  protected emit<Detail>(name: string, detail?: Detail): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** Tells the shell, however deep this component lies. */
  protected raise<Detail>(name: string, detail: Detail): void {
    this.dispatchEvent(new CustomEvent(`tilestar-${name}`, { detail, bubbles: true, composed: true }));
  }

  protected changeSetup(patch: Setup, gesture?: string): void {
    this.raise<SetupChange>("setup", { patch, gesture });
  }
}

/** Registers an element once, although a page may load several bundles that hold it. */
export const define =
  (tag: string) =>
  (element: CustomElementConstructor): void => {
    if (!customElements.get(tag)) customElements.define(tag, element);
  };
