/**
 * A search that keeps a frontier: breadth-first, depth-first, uniform cost, greedy or A*.
 *
 * A step ends once its children have joined the frontier. Nodes that are then removed unexpanded, at the depth limit,
 * open the next step.
 */
import { range } from "d3-array";
import { type NodeState, Timeline, wasEnqueued } from "../timeline.ts";

export class GraphTimeline extends Timeline {
  protected standing(id: number, step: number): NodeState {
    const { fate, removed = Infinity, replaced = Infinity } = this.node(id);
    if (fate === "duplicate") return fate;
    if (replaced <= step) return "replaced";
    if (this.expansionOf(id) !== undefined) return removed <= step ? "expanded" : "frontier";
    return removed < step ? "at-limit" : "frontier";
  }

  /** In the order of removal. */
  frontierAt(step: number): number[] {
    return range(...this.spanAt(step))
      .filter((id) => wasEnqueued(this.node(id)) && this.standing(id, step) === "frontier")
      .sort((first, second) => this.rank(first) - this.rank(second));
  }

  /** Of two nodes on the frontier, the one of lower rank leaves first, or else the older. */
  protected rank(id: number): number {
    return this.node(id).order;
  }

  /** The nodes that are removed at the depth limit between a step's expansion and the next, or the end. */
  skippedAfter(step: number): number[] {
    if (this.search.depthLimit === undefined) return [];
    return this.frontierAt(step).filter((id) => this.node(id).removed === step && id !== this.trace.goal);
  }

  /** The nodes that could be expanded after a step, the one that is first. */
  contendersAfter(step: number): number[] {
    return this.frontierAt(step).filter((id) => this.node(id).removed !== step);
  }
}
