import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { TabbedView } from "../../comparison/tabbed-view.ts";
import type { Source } from "../../solver/board-list.ts";
import { COMPARE_TOOLS } from "../../text/labels.ts";
import { define } from "../../ui/component.ts";
import "./batch-panel.ts";
import "./board-panel.ts";
import "./experiment-panel.ts";
import "./sweep-panel.ts";

type Name = keyof typeof COMPARE_TOOLS;

/** Which search is better, and by how much. */
@define("tilestar-compare-view")
export class CompareView extends TabbedView<Name> {
  /** The latest boards to be pasted or dropped. */
  @property({ attribute: false }) batch?: Source[];

  protected readonly tools = COMPARE_TOOLS;

  protected renderTool(name: Name): TemplateResult {
    const { context } = this;
    return {
      board: html`<tilestar-compare-board .context=${context}></tilestar-compare-board>`,
      sweep: html`<tilestar-compare-sweep .context=${context}></tilestar-compare-sweep>`,
      experiment: html`<tilestar-compare-experiment .context=${context}></tilestar-compare-experiment>`,
      batch: html`<tilestar-compare-batch .context=${context} .incoming=${this.batch}></tilestar-compare-batch>`,
    }[name];
  }
}
