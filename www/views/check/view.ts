import { html, type TemplateResult } from "lit";
import { TabbedView } from "../../comparison/tabbed-view.ts";
import { CHECK_TOOLS } from "../../text/labels.ts";
import { define } from "../../ui/component.ts";
import "./class/panel.ts";
import "./count/panel.ts";
import "./log/panel.ts";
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
      log: html`<tilestar-check-log .context=${context}></tilestar-check-log>`,
      class: html`<tilestar-check-class .context=${context}></tilestar-check-class>`,
    }[name];
  }
}
