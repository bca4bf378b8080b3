import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Algorithm, Conventions, Plan } from "../../pkg/tilestar.js";
import { isUsable } from "../setup/access.ts";
import { SetupComponent } from "../setup/context.ts";
import { resolvePuzzle } from "../setup/puzzle.ts";
import { patched, type Setup, type SetupKey } from "../setup/setup.ts";
import { type NumberKey, type NumberTexts, numberFaults, numberPatch, whyRefused } from "../setup/typed-numbers.ts";
import { TRAITS } from "../solver/catalogue.ts";
import { decimal, messageOf, sentence } from "../text/format.ts";
import { PRINCETON_CAVEAT } from "../text/glossary.ts";
import { formula, promise } from "../text/guarantee.ts";
import {
  ALGORITHMS,
  CONVENTIONS,
  DUPLICATES,
  GOAL_TESTS,
  HEURISTICS,
  LARGE_TABLES_COST,
  MOVE_ORDERS,
  NUMBERS,
  PRESETS,
  TABLES,
  TIE_BREAKS,
} from "../text/labels.ts";
import { inPageWords } from "../text/refusals.ts";
import { define } from "../ui/component.ts";
import { enteredValue, field, selectField } from "../ui/controls.ts";
import { base } from "../ui/theme/base.ts";

/** IDA* refuses an alpha of 2, so its slider ends one notch short. */
const IDASTAR_MAX_ALPHA = 1.95;
/** An explicit choice would override a preset, so choosing a preset clears these. */
const PRESET_RULES: Setup = { moveOrder: undefined, tieBreak: undefined, duplicates: undefined };

/** The labels of the choices that are on offer, in their usual order. */
function only<Name extends string>(
  labels: Record<Name, string>,
  isOffered: (name: Name) => boolean,
): Partial<Record<Name, string>> {
  return Object.fromEntries(Object.entries(labels).filter(([name]) => isOffered(name as Name))) as Partial<
    Record<Name, string>
  >;
}

/** The algorithm, heuristic and alpha, with the conventions and limits folded away. Only what applies is shown. */
@define("tilestar-search-form")
export class SearchForm extends SetupComponent {
  static override styles = [
    base,
    css`
      .stack { gap: var(--space-2); }
      .alpha { flex-wrap: nowrap; }
      .alpha label { width: 76px; flex: none; }
      .alpha input { height: 24px; }
      details .fields, details .note { margin-top: var(--space-2); }
      .warning { scroll-margin: var(--space-3); }
      code { color: var(--text); font-size: inherit; }
    `,
  ];

  /** Whether to offer only the searches that have textbook steps. */
  @property({ type: Boolean }) textbook = false;

  /** Searches that are chosen elsewhere. The form then holds only the conventions and limits that they share. */
  @property({ attribute: false }) plans?: Plan[];

  /** The settings that matter to the tab, if not all do. */
  @property({ attribute: false }) keys?: SetupKey[];

  /** Why the last choice was not taken. Its control has gone back to the one in force. */
  @state() private refusedChoice?: string;

  /** Moves the focus to the number that is refused and brings its reason into view, unfolding the form if need be. */
  showFault(): void {
    const box = this.renderRoot.querySelector<HTMLElement>('[aria-invalid="true"]');
    for (const inner of [this, box]) inner?.closest("details")?.setAttribute("open", "");
    box?.focus();
    this.renderRoot.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("context")) this.refusedChoice = undefined;
  }

  private change(patch: Setup, gesture?: string): void {
    const { rules, puzzle } = this.context;
    try {
      resolvePuzzle(rules, patched(puzzle.setup, patch));
      this.changeSetup(patch, gesture);
    } catch (error) {
      this.refusedChoice = inPageWords(messageOf(error));
    }
  }

  private enterNumber(key: NumberKey, text: string): void {
    if (whyRefused(this.context, key, text)) this.raise<NumberTexts>("refused-number", { [key]: text });
    else this.changeSetup(numberPatch(key, text), key);
  }

  private chooseAlgorithm(algo: Algorithm): void {
    const tooGreedy = algo === "idastar" && this.context.puzzle.plan.alpha > IDASTAR_MAX_ALPHA;
    this.change(tooGreedy ? { algo, alpha: String(IDASTAR_MAX_ALPHA) } : { algo });
  }

  private applies(key: SetupKey): boolean {
    return this.keys?.includes(key) !== false && this.plansFor(key).length > 0;
  }

  private plansFor(key: SetupKey): Plan[] {
    return (this.plans ?? [this.context.puzzle.plan]).filter(({ applies }) => applies.includes(key));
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

  /** It is a text box, since a `type="number"` one gives a typo as no text at all, and so as no limit. */
  private number(key: NumberKey, fallback: number | string): unknown {
    if (!this.applies(key)) return nothing;
    const refused = this.context.refusedNumbers?.[key];
    const shown = refused ?? this.context.puzzle.setup[key] ?? "";
    const enter = (event: Event): void => {
      if (enteredValue(event) !== shown) this.enterNumber(key, enteredValue(event));
    };
    // A refusal ends as soon as it is mended, so that nothing moves under the click that leaves the box.
    const mend = refused === undefined ? nothing : enter;
    return field(
      NUMBERS[key],
      (id) => html`<input id=${id} inputmode="decimal" autocomplete="off" placeholder=${fallback}
        aria-invalid=${refused !== undefined} aria-describedby=${refused === undefined ? nothing : `${key}-fault`}
        .value=${shown} @input=${mend} @change=${enter} @blur=${enter} />`,
    );
  }

  private alphaSlider(): TemplateResult {
    const { alpha, algo } = this.context.puzzle.plan;
    return html`<div class="row alpha note">
      <label for="alpha">Alpha ${decimal(alpha)}</label>0
      <input id="alpha" class="grow" type="range" min="0" max=${algo === "idastar" ? IDASTAR_MAX_ALPHA : 2} step="0.05"
        .value=${live(String(alpha))} @input=${(event: Event) => this.change({ alpha: enteredValue(event) }, "alpha")} />2
    </div>`;
  }

  private convention(key: keyof Conventions, label: string, options: Record<string, string>): unknown {
    const inForce = this.plansFor(key)[0]?.conventions[key] ?? "";
    // Only this default differs from one algorithm to the next.
    if (key !== "duplicates" || !this.plans) return this.choice(key, label, options, inForce);
    const chosen = this.context.puzzle.request.options?.duplicates ?? "";
    return this.choice(
      key,
      label,
      { "": this.context.puzzle.setup.preset ? "As in the preset" : "Each one’s usual", ...options },
      chosen,
    );
  }

  private renderConventions(): TemplateResult {
    const { puzzle } = this.context;
    const [plan = puzzle.plan] = this.plans ?? [];
    const preset = puzzle.setup.preset?.toLowerCase() ?? "";
    const duplicateRules = this.plans
      ? DUPLICATES
      : only(DUPLICATES, (rule) => TRAITS[plan.algo].duplicates.includes(rule));
    return html`<details>
      <summary>${this.keys ? "Conventions" : "Conventions and limits"}</summary>
      <div class="fields">
        ${this.choice("preset", "Course preset", { "": "None", ...PRESETS }, preset, PRESET_RULES)}
        ${this.convention("moveOrder", CONVENTIONS.moveOrder, MOVE_ORDERS)}
        ${this.convention("tieBreak", CONVENTIONS.tieBreak, TIE_BREAKS)}
        ${this.convention("duplicates", CONVENTIONS.duplicates, duplicateRules)}
        ${this.convention("goalTest", CONVENTIONS.goalTest, GOAL_TESTS)}
        ${this.plans ? this.number("beamWidth", "Default") : nothing}
        ${this.number("boundStep", "Least overflow")}
        ${this.number("depthLimit", "None")}
        ${this.number("maxNodes", "None")}
        ${this.number("maxMemoryMb", plan.maxMemoryMb)}
        ${this.number("timeLimitMs", plan.timeLimitMs)}
      </div>
      ${preset === "princeton" && this.applies("tieBreak") ? html`<p class="note">${PRINCETON_CAVEAT}</p>` : nothing}
    </details>`;
  }

  private renderSearch(): TemplateResult {
    const { plan, request } = this.context.puzzle;
    const tables = request.options?.tables ?? "standard";
    const algorithms = only(ALGORITHMS, (algo) => !this.textbook || algo === plan.algo || TRAITS[algo].textbook);
    const order = formula(plan);
    return html`<div class="fields">
        ${selectField({ label: "Algorithm", options: algorithms, value: plan.algo, onChange: (algo) => this.chooseAlgorithm(algo) })}
        ${this.choice("heuristic", "Heuristic", HEURISTICS, plan.heuristic ?? "")}
        ${this.choice("tables", "Tables", TABLES, tables)}
        ${this.number("beamWidth", "Default")}
      </div>
      ${this.applies("tables") && tables === "large" ? html`<p class="note">For hard boards only. Unless they are stored already, they take ${LARGE_TABLES_COST}.</p>` : nothing}
      ${this.applies("alpha") ? this.alphaSlider() : nothing}
      <p class=${plan.forfeited ? "warning" : "note"} aria-live="polite">
        ${order ? html`<code>${order}</code>: ${promise(plan)}.` : sentence(promise(plan))}
      </p>`;
  }

  protected override render(): TemplateResult {
    return html`<fieldset class="stack" ?disabled=${!isUsable(this.context, "algorithm")}>
      ${this.plans ? nothing : this.renderSearch()} ${this.renderConventions()}
      ${numberFaults(this.context, this.plans).map(({ key, message }) => html`<p id="${key}-fault" class="warning" role="alert">${sentence(message)}</p>`)}
      ${this.refusedChoice ? html`<p class="warning" role="alert">${sentence(this.refusedChoice)}</p>` : nothing}
    </fieldset>`;
  }
}
