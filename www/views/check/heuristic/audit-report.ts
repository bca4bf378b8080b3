/** What an audit found: its verdict, its counterexample and its plot. */
import { css, html, nothing, type TemplateResult } from "lit";
import type { Audit, Board, Counterexample } from "../../../../pkg/tilestar.js";
import { boardText } from "../../../board/board.ts";
import { miniBoard } from "../../../board/mini-board.ts";
import { count, decimal, plural } from "../../../text/format.ts";
import type { Outcome } from "../../../text/outcome.ts";
import type { Chart } from "../../../ui/chart/drawing.ts";

export const auditStyles = css`
  .example { --mini-size: 84px; align-items: start; gap: var(--space-3); }
  .example .grow { flex-basis: 180px; gap: var(--space-2); }
  .example figcaption { text-align: center; }
`;

export function describeAudit({ boards, admissible, consistent, overestimates, mean }: Audit): Outcome {
  const average = `Its mean is ${mean.toFixed(2)}`;
  if (!admissible) {
    return {
      headline: "Not admissible, nor consistent",
      detail: `It overestimates on ${count(overestimates)} of ${count(boards)} boards, so A* may miss the shortest path. ${average}.`,
    };
  }
  return {
    headline: consistent ? "Admissible and consistent" : "Admissible, but not consistent",
    detail: `It never overestimates on the ${count(boards)} boards. ${average}, and higher usually means less search.`,
  };
}

export function counterexampleCard(example: Counterexample, goal: Board, actions: unknown): TemplateResult {
  const { board, estimate, distance, neighbour, neighbourEstimate } = example;
  const picture = (shown: Board, caption: string): TemplateResult =>
    html`<figure>${miniBoard(shown)}<figcaption class="note">${caption}</figcaption></figure>`;
  const truth =
    distance === 0 ? "it is the goal, where h must be 0" : `it is only ${plural(distance, "move")} from the goal`;
  const text = neighbour
    ? html`One move changes h from ${decimal(estimate)} to ${decimal(neighbourEstimate ?? 0)}. A move costs 1, so a consistent
      heuristic changes by 1 at most, and A* may now have to expand a board twice.`
    : html`For <code>${boardText(board)}</code> your function gives ${decimal(estimate)}, but ${truth}.`;
  return html`<section class="card example row">
    ${picture(board, `h = ${decimal(estimate)}`)}
    ${neighbour ? picture(neighbour, `h = ${decimal(neighbourEstimate ?? 0)}`) : distance > 0 ? picture(goal, "Goal") : nothing}
    <div class="grow stack"><h2>The simplest counterexample</h2><p>${text}</p>${distance > 0 ? actions : nothing}</div>
  </section>`;
}

export function auditChart({ byDistance, boards }: Audit, goal: Board): Chart {
  const farthest = byDistance.length - 1;
  return {
    title: "h by true distance",
    caption: [
      `Goal ${boardText(goal)}; your heuristic on all ${count(boards)} boards that can reach it.`,
      "A true distance is the length of a shortest path, by breadth-first search from the goal.",
    ],
    xName: "True distance, in moves",
    xRange: [0, farthest],
    yName: "h",
    series: [
      { name: "Mean h", look: "first", points: byDistance.map(({ mean }, distance) => [distance, mean]) },
      {
        name: "Most that is admissible",
        look: "dashed",
        points: [
          [0, 0],
          [farthest, farthest],
        ],
      },
    ],
    band: {
      name: "Lowest to highest h",
      points: byDistance.map(({ lowest, highest }, distance) => [distance, lowest, highest]),
    },
  };
}
