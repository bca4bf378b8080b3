/** Two breadth-first searches, from the start and from the goal, that take turns, a whole depth each. */
import { GraphTimeline } from "../graph/timeline.ts";

export class BidirectionalTimeline extends GraphTimeline {
  /** The turn in which a node is expanded. */
  protected override rank(id: number): number {
    const { depth, backward } = this.node(id);
    return 2 * depth + Number(backward);
  }

  sideOf(id: number): string {
    return this.node(id).backward ? "goal" : "start";
  }

  beginsTurn(step: number): boolean {
    return step === 1 || (step > 1 && this.rank(this.currentAt(step)) !== this.rank(this.currentAt(step - 1)));
  }
}
