import { html, type PropertyValues, type TemplateResult } from "lit";
import { TabbedView } from "../../comparison/tabbed-view.ts";
import { CHECK_TOOLS } from "../../text/labels.ts";
import { define } from "../../ui/component.ts";
import { OnDemand } from "../../ui/on-demand.ts";

type Name = keyof typeof CHECK_TOOLS;

/** Why a student's answer differs from ours. Each tab has a script of its own. */
@define("tilestar-check-view")
export class CheckView extends TabbedView<Name> {
  protected readonly tools = CHECK_TOOLS;
  private readonly panels = new Map<Name, OnDemand>();

  /** A button that opens another tab leaves with its own, and the focus would be lost with it. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.shadowRoot?.activeElement;
    super.update(changed);
    if (hadFocus && !hadFocus.isConnected) this.renderRoot.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  }

  protected renderTool(name: Name): TemplateResult {
    const part = { tag: `tilestar-check-${name}`, file: `check-${name}.js`, label: CHECK_TOOLS[name] };
    const panel = this.panels.get(name) ?? new OnDemand(this, part);
    this.panels.set(name, panel);
    return html`${panel.render({ context: this.context })}`;
  }
}
