/**
 * A search that keeps one board: hill climbing, or simulated annealing, which ends as a hill climb once it is cold.
 *
 * A step stays on one board until it moves to a child, or finds that it cannot.
 */
import { type NodeState, Timeline, wasEnqueued } from "../timeline.ts";

export class LocalTimeline extends Timeline {
  isStuckAt(step: number): boolean {
    return step === this.length && this.trace.stoppedBy === "local-minimum";
  }

  override stateAt(id: number, step: number): NodeState | undefined {
    return this.isStuckAt(step) && id === this.currentAt(step) ? "stuck" : super.stateAt(id, step);
  }

  protected standing(id: number, step: number): NodeState {
    const node = this.node(id);
    if (wasEnqueued(node)) return (this.expansionOf(id) ?? Infinity) <= step ? "expanded" : "next";
    return this.isStuckAt(step) && node.born === step && !node.trial ? "no-better" : "passed";
  }

  /** The child that a step moves to. */
  takenAt(step: number): number | undefined {
    return this.childrenAt(step).find((id) => wasEnqueued(this.node(id)));
  }

  /** The children that a step compares as a hill climb, and does not leave to chance. */
  comparedAt(step: number): number[] {
    return this.childrenAt(step).filter((id) => !this.node(id).trial);
  }
}
