/** What a count does and does not show, in words. None of it may call a program right or wrong. */
import type { Algorithm, CountRange, Plan } from "../../../../pkg/tilestar.js";
import { count } from "../../../text/format.ts";
import type { Counter } from "../../../text/labels.ts";
import type { Outcome } from "../../../text/outcome.ts";
import type { ConventionSearch } from "./convention-search.ts";

export const NO_RANGE =
  "A range of counts is known only for breadth-first, uniform cost, and A* with an alpha or weight of up to 1 and a heuristic that is known to be consistent.";

/** Why a right program's count may be none of ours, where that is more than the usual. */
const OWN_WAYS: Partial<Record<Algorithm, string>> = {
  rbfs: "programs differ in which child they take among equals",
  dfbnb: "programs differ in their first bound, and in whether they sort the children",
  bidirectional: "programs differ in how the two ends take turns, and in when they look for a meeting",
  annealing: "its count depends on its random numbers and its schedule",
};

function place({ least, most }: CountRange, plan: Plan, claim: number, counter?: Counter): string {
  if (counter && counter !== "expanded") return `That is no range for nodes ${counter}, which are usually more.`;
  const yours = `Your ${count(claim)} is`;
  if (claim === most + 1) return `${yours} within that if it counts the goal.`;
  if (claim === least - 1) return `${yours} within that if it leaves out the start.`;
  // These name what moves a count that way, and do not say that it could move it this far.
  if (claim > most)
    return `${yours} above that. Expanding boards again raises a count${counter ? "" : ", as does counting nodes generated or enqueued"}.`;
  if (claim >= least) return `${yours} within that${counter ? "" : ", if it counts expanded nodes"}.`;
  // With h at full weight and unit costs, the goal's parent ties with the goal, so the earlier test cannot go below the range.
  return plan.heuristic && plan.alpha === 1 && (plan.weight ?? 1) === 1 && !plan.cost
    ? `${yours} below that. Check that your board, goal and heuristic are these.`
    : `${yours} below that. Testing for the goal on generation can lower a count. Check too that your board and search are these.`;
}

export function describeRange(range: CountRange, plan: Plan, claim: number, counter?: Counter): Outcome {
  const { least, most } = range;
  const order = plan.algo === "bfs" ? "The order within each depth" : "The order among ties";
  const ties = `${order} ${least < most ? "decides where in this range a correct search’s count falls" : "makes no difference here"}.`;
  return {
    headline: `${least < most ? `${count(least)} to ` : ""}${count(most)} expanded`,
    detail: `${ties} ${place(range, plan, claim, counter)}`,
  };
}

export function assumptions({ heuristic, cost }: Plan): string {
  const rounded = `${cost ? ", weighted by the costs" : ""}${heuristic === "euclidean" ? ", in thousandths" : ""}`;
  return `The range assumes that ${heuristic ? `h is exactly Tilestar’s${rounded}, that ` : ""}no board is expanded twice, and that the goal is tested on removal. Counting the goal adds 1, testing it on generation can lower a count, and expanding boards again can raise one far above the range.`;
}

export function describeMatches(search: ConventionSearch, hasMatch: boolean, canRaiseLimits: boolean): Outcome {
  const { doubts, combinations } = search;
  const [claim, all] = [count(search.claim), count(combinations.length)];
  if (hasMatch) {
    const detail = "A search with them gives this number. Yours may give it by chance, even with a fault.";
    return { headline: `Some conventions give ${claim}`, detail };
  }
  if (doubts.length > 0) {
    const advice =
      canRaiseLimits && search.metOwnLimit ? " Raise the limits under “Costs, conventions and limits”." : "";
    const rest = doubts.length < combinations.length ? " The rest do not." : "";
    const detail = `${count(doubts.length)} of the ${all} combinations had to be cut off, and might give ${claim}.${rest}${advice}`;
    return { headline: "Could not tell whether any conventions match", detail };
  }
  const why = search.hasTies
    ? "a heap, such as heapq or PriorityQueue, takes ties in an order of its own"
    : (OWN_WAYS[search.plan.algo] ?? "there are other ways to write and to count this search");
  return {
    headline: `No exact match for ${claim}`,
    detail: `None of the ${all} combinations gives it. Correct code may match none: ${why}.`,
  };
}

export function describeOwnCounts({ own }: ConventionSearch): string {
  if (!own) return "";
  const { expanded, generated, enqueued } = own.stats;
  return `The present settings ${own.status !== "limit" || own.stoppedBy === "local-minimum" ? "give" : "met a limit after"} ${count(expanded)} expanded, ${count(generated)} generated and ${count(enqueued)} enqueued.`;
}
