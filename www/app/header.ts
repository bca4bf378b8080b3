/** The page's header: the views, Share and Help, as far as the author allows them. */
import { html, nothing, type TemplateResult } from "lit";
import { isHidden, isUsable } from "../setup/access.ts";
import type { Context } from "../setup/context.ts";
import { leavingTools } from "../setup/screens.ts";
import { amended, type Setup, toQuery, viewOf } from "../setup/setup.ts";
import { VIEWS } from "../text/labels.ts";
import { icon } from "../ui/controls.ts";

/** `leaving` is what a change of view does to the rest of the set-up. */
function viewLinks(context: Context, leaving: Setup, change: (patch: Setup) => void): TemplateResult {
  const { setup } = context.puzzle;
  const link = ([view, name]: [string, string]): TemplateResult => {
    const current = view === viewOf(setup) ? "page" : nothing;
    if (!isUsable(context, "views"))
      return html`<a role="link" aria-disabled="true" aria-current=${current}>${name}</a>`;
    const patch: Setup = { ...leaving, ...leavingTools(setup), view: view === "solve" ? undefined : view };
    const follow = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      change(patch);
    };
    return html`<a href=${toQuery(amended(setup, patch))} aria-current=${current} @click=${follow}>${name}</a>`;
  };
  return html`<nav aria-label="Views">${Object.entries(VIEWS).map(link)}</nav>`;
}

/** Until there is a context, it is not known what the author hides. */
export function header(context: Context | undefined, leaving: Setup, change: (patch: Setup) => void): TemplateResult {
  return html`<header>
    <h1>${icon("logo")}Tilestar</h1>
    ${context && !isHidden(context, "views") ? viewLinks(context, leaving, change) : nothing}
    <div class="row">
      ${context && !isHidden(context, "share") ? html`<tilestar-share .context=${context}></tilestar-share>` : nothing}
      ${context ? html`<tilestar-help .context=${context}></tilestar-help>` : nothing}
    </div>
  </header>`;
}
