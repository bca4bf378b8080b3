/** The panel that says why the present step was taken, and what came of it. */
import { html, nothing, type TemplateResult } from "lit";
import type { Plan } from "../../../pkg/tilestar.js";
import { miniBoard } from "../../board/mini-board.ts";
import { count, decimal, plural } from "../../text/format.ts";
import { ALGORITHMS } from "../../text/labels.ts";
import type { StepsModel } from "./model.ts";
import { narrate } from "./narration.ts";
import type { Timeline } from "./timeline.ts";

/** A deepening search can back up through many nodes in one step. */
const MOST_CHILDREN = 6;

export function sentencesPanel(plan: Plan, timeline: Timeline, { step, quiz, leisurely }: StepsModel): TemplateResult {
  const { verdict, score } = quiz;
  const { choice, children, ending } = narrate(plan, timeline, step);
  const pass = timeline.passAt(step);
  const bound = timeline.trace.passes[pass]?.bound;
  const asking = quiz.asksAt(timeline, step);
  // In a deepening search, what became of the children would give the answer away.
  const told = asking && timeline.deepens ? [] : children;
  return html`<section class="why card" aria-labelledby="why">
    <figure class="goal note">${miniBoard(plan.goal)}<figcaption>Goal</figcaption></figure>
    <h2 id="why">${ALGORITHMS[plan.algo]}, step ${count(step)} of ${count(timeline.length)}
      ${bound === undefined ? "" : `· Iteration ${pass + 1}, bound ${decimal(bound)}`}</h2>
    <div aria-live=${leisurely ? "polite" : "off"}>
      <p>${verdict ? html`<b>${verdict}</b>` : choice}</p>
      ${told.length > 0 ? html`<ul>${told.slice(0, MOST_CHILDREN).map((child) => html`<li>${child}</li>`)}</ul>` : nothing}
      ${told.length > MOST_CHILDREN ? html`<p>…and ${plural(told.length - MOST_CHILDREN, "more node")}.</p>` : nothing}
      ${ending ? html`<p><b>${ending}</b></p>` : nothing}
      ${asking ? html`<p><b>Which node is expanded next?</b> Pick it in the table.</p>` : nothing}
      ${quiz.on && score.asked > 0 ? html`<p class="note">${score.right} of ${score.asked} so far.</p>` : nothing}
    </div>
  </section>`;
}
