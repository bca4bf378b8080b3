/** A recorded search as it stood after any number of expansions. It holds no position, so stepping back is exact. */
import type { Board, Trace, TraceNode } from "../../../pkg/tilestar.js";

export const STATE_NAMES = {
  frontier: "Frontier",
  expanded: "Expanded",
  current: "Current",
  duplicate: "Dropped duplicate",
  replaced: "Replaced",
  "over-bound": "Over the bound",
  "at-limit": "At the depth limit",
  path: "Solution path",
};

export type NodeState = keyof typeof STATE_NAMES;

const wasEnqueued = ({ fate }: TraceNode): boolean => fate === "enqueued" || fate === "improved";
const by = (step: number, moment: number | undefined): boolean => moment !== undefined && moment <= step;

export class Timeline {
  readonly nodes: TraceNode[];
  /** The number of steps. */
  readonly length: number;
  private readonly path: Set<number>;

  constructor(readonly trace: Trace) {
    this.nodes = trace.nodes;
    this.length = trace.expansions.length;
    this.path = new Set(this.ancestry(trace.goal));
  }

  get deepens(): boolean {
    return this.trace.passes.length > 0;
  }

  node(id: number): TraceNode {
    const node = this.nodes[id];
    if (!node) throw new RangeError(`The trace has no node ${id}.`);
    return node;
  }

  board(id: number): Board {
    return this.node(id).board;
  }

  /** The node of expansion number `step`, counted from 1. */
  expandedAt(step: number): number | undefined {
    return this.trace.expansions[step - 1]?.node;
  }

  currentAt(step: number): number {
    return this.expandedAt(step) ?? 0;
  }

  isSolvedAt(step: number): boolean {
    return step >= this.length && this.trace.goal !== undefined;
  }

  /** The index of the pass that the step belongs to, or −1 if the search does not deepen. */
  passAt(step: number): number {
    return this.trace.passes.findLastIndex(({ root }) => root <= this.currentAt(step));
  }

  /** The nodes of the tree on show at a step, whether born by then or not. */
  rangeAt(step: number): [first: number, end: number] {
    const pass = this.passAt(step);
    return [this.trace.passes[pass]?.root ?? 0, this.trace.passes[pass + 1]?.root ?? this.nodes.length];
  }

  expansionNumber(id: number, step: number): number | undefined {
    const { removed } = this.node(id);
    return removed !== undefined && removed <= step && this.expandedAt(removed) === id ? removed : undefined;
  }

  stateAt(id: number, step: number): NodeState | undefined {
    const { born, fate, removed, replaced } = this.node(id);
    if (born > step) return undefined;
    if (this.isSolvedAt(step) && this.path.has(id)) return "path";
    if (fate === "duplicate" || fate === "over-bound") return fate;
    if (by(step, replaced)) return "replaced";
    if (!by(step, removed)) return "frontier";
    const number = this.expansionNumber(id, step);
    return number === undefined ? "at-limit" : number === step ? "current" : "expanded";
  }

  /** The nodes produced during a step. */
  bornAt(step: number): number[] {
    return this.select(step, (node) => node.born === step);
  }

  /** In the order of removal. A deepening search keeps only its present path, and returns to the deepest first. */
  frontierAt(step: number): number[] {
    if (this.deepens) return this.ancestry(this.currentAt(step));
    const waiting = this.select(step, (node) => wasEnqueued(node) && !by(step, node.removed ?? node.replaced));
    return waiting.sort((first, second) => this.node(first).order - this.node(second).order);
  }

  countsAt(step: number): { expanded: number; generated: number; enqueued: number } {
    return {
      expanded: step,
      generated: this.select(step, (node) => node.parent !== undefined).length,
      enqueued: this.select(step, wasEnqueued).length,
    };
  }

  private select(step: number, wanted: (node: TraceNode) => boolean): number[] {
    const ids: number[] = [];
    for (let id = 0; by(step, this.nodes[id]?.born); id++) if (wanted(this.node(id))) ids.push(id);
    return ids;
  }

  /** A node and those above it. */
  private ancestry(node: number | undefined): number[] {
    const ids: number[] = [];
    for (let id = node; id !== undefined; id = this.nodes[id]?.parent) ids.push(id);
    return ids;
  }
}
