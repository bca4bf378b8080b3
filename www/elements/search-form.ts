import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Algorithm } from "../../pkg/tilestar.js";
import { decimal, messageOf, sentence } from "../model/format.ts";
import { formula, promise } from "../model/guarantee.ts";
import { resolvePuzzle } from "../model/puzzle.ts";
import { patched, type Setup, type SetupKey } from "../model/setup.ts";
import { LARGE_TABLES_COST } from "../model/tables.ts";
import {
  ALGORITHMS,
  DUPLICATES,
  GOAL_TESTS,
  HEURISTICS,
  MOVE_ORDERS,
  PRESETS,
  TABLES,
  TIE_BREAKS,
} from "../model/vocabulary.ts";
import { base } from "../styles/base.ts";
import { isUsable } from "./access.ts";
import { Component, type Context, define } from "./component.ts";
import { enteredValue, field, selectField } from "./controls.ts";

/** IDA* refuses an alpha of 2, so its slider ends one notch short. */
const IDASTAR_MAX_ALPHA = 1.95;

/** The algorithm, heuristic and alpha, with the conventions and limits folded away. Only what applies is shown. */
@define("tilestar-search-form")
export class SearchForm extends Component {
  static override styles = [
    base,
    css`
      .stack { gap: var(--space-2); }
      .alpha { flex-wrap: nowrap; }
      .alpha label { width: 76px; flex: none; }
      .alpha input { height: 24px; }
      details .fields { margin-top: var(--space-2); }
      code { color: var(--text); font-size: inherit; }
    `,
  ];

  @property({ attribute: false }) context!: Context;
  /** Whether to offer only the searches that have textbook steps. */
  @property({ type: Boolean }) textbook = false;

  /** A value that the solver refused, kept in its box beside the reason. */
  @state() private fault?: { patch: Setup; message: string };

  private change(patch: Setup, gesture?: string): void {
    const { rules, puzzle } = this.context;
    try {
      resolvePuzzle(rules, patched(puzzle.setup, patch));
      this.fault = undefined;
      this.changeSetup(patch, gesture);
    } catch (error) {
      this.fault = { patch, message: messageOf(error) };
    }
  }

  private chooseAlgorithm(algo: Algorithm): void {
    const tooGreedy = algo === "idastar" && this.context.puzzle.plan.alpha > IDASTAR_MAX_ALPHA;
    this.change(tooGreedy ? { algo, alpha: String(IDASTAR_MAX_ALPHA) } : { algo });
  }

  private applies(key: SetupKey): boolean {
    return this.context.puzzle.plan.applies.includes(key);
  }

  private choice(
    key: SetupKey,
    label: string,
    options: Record<string, string>,
    value: string,
    reset: Setup = {},
  ): unknown {
    const onChange = (chosen: string): void => this.change({ ...reset, [key]: chosen });
    return this.applies(key) ? selectField({ label, options, value, onChange }) : nothing;
  }

  private number(key: SetupKey, label: string, fallback: number | string): unknown {
    if (!this.applies(key)) return nothing;
    const refused = this.fault?.patch[key];
    return field(
      label,
      (
        id,
      ) => html`<input id=${id} type="number" min="0" step="any" placeholder=${fallback} aria-invalid=${refused !== undefined}
        .value=${refused ?? this.context.puzzle.setup[key] ?? ""} @change=${(event: Event) => this.change({ [key]: enteredValue(event) })} />`,
    );
  }

  private alphaSlider(): TemplateResult {
    const { alpha, algo } = this.context.puzzle.plan;
    return html`<div class="row alpha note">
      <label for="alpha">Alpha ${decimal(alpha)}</label>0
      <input id="alpha" class="grow" type="range" min="0" max=${algo === "idastar" ? IDASTAR_MAX_ALPHA : 2} step="0.05"
        .value=${live(String(alpha))} @input=${(event: Event) => this.change({ algo, alpha: enteredValue(event) }, "alpha")} />2
    </div>`;
  }

  protected override render(): TemplateResult {
    const { plan, setup, request } = this.context.puzzle;
    const { moveOrder, tieBreak, duplicates, goalTest } = plan.conventions;
    const deepens = plan.algo === "ids" || plan.algo === "idastar";
    const duplicateRules = deepens ? { "skip-parent": DUPLICATES["skip-parent"], allow: DUPLICATES.allow } : DUPLICATES;
    const presetRules = { moveOrder: undefined, tieBreak: undefined, duplicates: undefined };
    const tables = request.options?.tables ?? "standard";
    const offered = ([algo]: string[]): boolean =>
      !this.textbook || algo === plan.algo || (algo !== "auto" && algo !== "beam");
    const algorithms: Partial<typeof ALGORITHMS> = Object.fromEntries(Object.entries(ALGORITHMS).filter(offered));
    const order = formula(plan);
    const forfeited = plan.guarantee.kind === "none" && plan.guarantee.because in presetRules;
    return html`<fieldset class="stack" ?disabled=${!isUsable(this.context, "algorithm")}>
      <div class="fields">
        ${selectField({ label: "Algorithm", options: algorithms, value: plan.algo, onChange: (algo) => this.chooseAlgorithm(algo) })}
        ${this.choice("heuristic", "Heuristic", HEURISTICS, request.options?.heuristic ?? "manhattan")}
        ${this.choice("tables", "Tables", TABLES, tables)}
        ${this.number("beamWidth", "Beam width", "Default")}
      </div>
      ${this.applies("tables") && tables === "large" ? html`<p class="note">For hard boards only: ${LARGE_TABLES_COST}.</p>` : nothing}
      ${this.applies("alpha") ? this.alphaSlider() : nothing}
      <p class=${forfeited ? "warning" : "note"} aria-live="polite">
        ${order ? html`<code>${order}</code>: ${promise(plan)}.` : sentence(promise(plan))}
      </p>
      <details>
        <summary>Conventions and limits</summary>
        <div class="fields">
          ${this.choice("preset", "Course preset", { "": "None", ...PRESETS }, setup.preset?.toLowerCase() ?? "", presetRules)}
          ${this.choice("moveOrder", "Move order", MOVE_ORDERS, moveOrder)}
          ${this.choice("tieBreak", "Ties go to", TIE_BREAKS, tieBreak)}
          ${this.choice("duplicates", "Duplicates", duplicateRules, duplicates)}
          ${this.choice("goalTest", "Goal test", GOAL_TESTS, goalTest)}
          ${this.number("boundStep", "Bound step", "Least overflow")}
          ${this.number("depthLimit", "Depth limit", "None")}
          ${this.number("maxNodes", "Node limit", "None")}
          ${this.number("maxMemoryMb", "Memory limit (MB)", plan.maxMemoryMb)}
          ${this.number("timeLimitMs", "Time limit (ms)", plan.timeLimitMs)}
        </div>
      </details>
      ${this.fault ? html`<p class="warning" role="alert">${sentence(this.fault.message)}</p>` : nothing}
    </fieldset>`;
  }
}
