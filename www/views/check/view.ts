import { html, type TemplateResult } from "lit";
import { TabbedView } from "../../comparison/tabbed-view.ts";
import { CHECK_TOOLS } from "../../text/labels.ts";
import { define } from "../../ui/component.ts";
import "./count/panel.ts";
import "./heuristic/panel.ts";
import "./moves/panel.ts";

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
