import { html, type TemplateResult } from "lit";
import { ToolPanel } from "../../../comparison/tool-panel.ts";
import { define } from "../../../ui/component.ts";

@define("tilestar-check-class")
export class ClassPanel extends ToolPanel {
  protected get subject(): unknown {
    return this.context.puzzle.request;
  }
  protected clear(): void {}
  protected async work(): Promise<void> {}
  protected override render(): TemplateResult {
    return this.renderLayout(html``, html``);
  }
}
