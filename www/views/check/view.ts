import { html, type TemplateResult } from "lit";
import { define } from "../../elements/component.ts";
import { TabbedView } from "../../elements/tabbed-view.ts";
import { CHECK_TOOLS } from "../../model/vocabulary.ts";
import "./count.ts";
import "./heuristic.ts";
import "./moves.ts";

type Name = keyof typeof CHECK_TOOLS;

/** Why a student's answer differs from ours. */
@define("tilestar-check-view")
export class CheckView extends TabbedView<Name> {
  protected readonly tools = CHECK_TOOLS;

  protected renderTool(name: Name): TemplateResult {
    const { context } = this;
    return {
      moves: html`<tilestar-check-moves .context=${context}></tilestar-check-moves>`,
      count: html`<tilestar-check-count .context=${context}></tilestar-check-count>`,
      heuristic: html`<tilestar-check-heuristic .context=${context}></tilestar-check-heuristic>`,
    }[name];
  }
}
