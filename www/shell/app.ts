import { html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { Component, type Context, define, type SetupChange } from "../elements/component.ts";
import { icon } from "../elements/controls.ts";
import { messageOf, sentence } from "../model/format.ts";
import { salvagePuzzle } from "../model/puzzle.ts";
import { patched, type Setup, toQuery } from "../model/setup.ts";
import { VIEWS } from "../model/vocabulary.ts";
import { Connection } from "../solver/connection.ts";
import { loadRules, type Rules } from "../solver/rules.ts";
import { spawnInBrowser } from "../solver/spawn.ts";
import { base } from "../styles/base.ts";
import { tokens } from "../styles/tokens.ts";
import "../views/solve/view.ts";
import type { SolveView } from "../views/solve/view.ts";
import { appStyles } from "./app.styles.ts";

export interface Navigation {
  setup: Setup;
  gesture?: string;
}

/** Holds the set-up and the solver, and shows the view. Emits `navigate` when the user changes the set-up. */
@define("tilestar-app")
export class App extends Component {
  static override styles = [tokens, base, appStyles];

  @state() private context?: Context;
  @state() private faults: string[] = [];
  @query("tilestar-solve-view") solveView?: SolveView;

  private readonly solver = new Connection(spawnInBrowser);

  /** Opens a set-up from outside, keeping what it can of a damaged one. */
  async open(setup: Setup): Promise<void> {
    try {
      this.adopt(await loadRules(), setup);
    } catch (error) {
      this.faults = [`Tilestar could not start its WebAssembly solver: ${messageOf(error)}`];
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.solver.close();
  }

  private adopt(rules: Rules, setup: Setup): Setup {
    const { puzzle, faults } = salvagePuzzle(rules, setup);
    this.context = { puzzle, rules, solver: this.solver };
    this.faults = faults;
    return puzzle.setup;
  }

  private change({ patch, gesture }: SetupChange): void {
    if (!this.context) return;
    const { rules, puzzle } = this.context;
    this.emit<Navigation>("navigate", { setup: this.adopt(rules, patched(puzzle.setup, patch)), gesture });
  }

  private link(setup: Setup, view: string, name: string): TemplateResult {
    const patch = { view: view === "solve" ? undefined : view };
    const follow = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.change({ patch });
    };
    const current = view === (setup.view ?? "solve");
    return html`<a href=${toQuery(patched(setup, patch))} aria-current=${current ? "page" : nothing} @click=${follow}>${name}</a>`;
  }

  protected override render(): TemplateResult {
    const { context, faults } = this;
    const setup = context?.puzzle.setup ?? {};
    return html`<div class="app ${setup.theme ?? ""}" @tilestar-setup=${(event: CustomEvent<SetupChange>) => this.change(event.detail)}>
      <header>
        <h1>${icon("logo")}Tilestar</h1>
        <nav aria-label="Views">${Object.entries(VIEWS).map(([view, name]) => this.link(setup, view, name))}</nav>
      </header>
      <main class="content stack">
        ${faults.map((fault) => html`<p class="warning" role="alert">${context ? `The setting ${fault}.` : sentence(fault)}</p>`)}
        ${context ? html`<tilestar-solve-view .context=${context}></tilestar-solve-view>` : nothing}
      </main>
    </div>`;
  }
}
