/**
 * Follows Step through's pseudocode as a student would, from its printed text alone. A line that it does not know is an
 * error. It shares no code with the page or the solver; only h, a function of the board, is given to it.
 */
import type { Board } from "../../pkg/tilestar.js";

export interface Node {
  tiles: number[];
  parent?: Node;
  move?: string;
  g: number;
  /** The number of expansions begun when it was produced. */
  born: number;
  fate?: string;
  expanded?: boolean;
  /** The moves that its loop has yet to reach. */
  untried?: string[];
}

interface Statement {
  line: number;
  text: string;
  body: Statement[];
}

interface Scope {
  node: Node;
  child: Node;
}

export interface Task {
  start: Board;
  goal: Board;
  h(tiles: number[]): number;
  /** Where to break off, for a record that a cap or a limit cut short. */
  most: { nodes: number; expansions: number };
}

function parse(lines: string[]): Statement[] {
  const bodies: Statement[][] = [[]];
  for (const [line, text] of lines.entries()) {
    const [depth, body] = [text.search(/\S/) / 2, [] as Statement[]];
    bodies[depth].push({ line, text: text.trim(), body });
    bodies[depth + 1] = body;
  }
  return bodies[0];
}

const millionths = (value: number): number => Math.round(value * 1e6) / 1e6;

const compiled = new Map<string, RegExp>();

class Halt extends Error {}

export class Interpreter {
  readonly nodes: Node[] = [];
  readonly expansions: Node[] = [];
  readonly bounds: number[] = [];
  /** For each step, the lines that acted, and the nodes kept as it ended: the frontier or the path, its head first. */
  readonly acted: Set<number>[] = [new Set()];
  readonly kept: { node: Node; untried?: string[] }[][] = [];
  outcome?: Node | "failure";

  private readonly program: Statement[];
  private weights = { g: 1, h: 0 };
  private frontier: Node[] = [];
  private readonly reached = new Map<string, Node>();
  private readonly path: Node[] = [];
  private cutOff: number[] = [];
  private bound = 0;
  /** What is done between taking a node and expanding it counts towards the step that expands one. */
  private pending: number[] = [];

  constructor(
    lines: string[],
    private readonly task: Task,
  ) {
    this.program = parse(lines);
    try {
      this.run(this.program, {} as Scope);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
    }
    this.act(...this.pending);
  }

  f({ g, tiles }: Pick<Node, "g" | "tiles">): number {
    return millionths(this.weights.g * g + (this.weights.h && this.weights.h * this.task.h(tiles)));
  }

  private act(...lines: number[]): true {
    for (const line of lines) this.acted[this.expansions.length].add(line);
    return true;
  }

  private halt(line: number, outcome: Node | "failure"): never {
    this.act(line);
    this.outcome = outcome;
    this.keep();
    throw new Halt();
  }

  private produce(parent?: Node, move?: string): Node {
    if (this.nodes.length === this.task.most.nodes) throw new Halt();
    const tiles = parent && move ? (this.slide(parent.tiles, move) ?? []) : this.task.start.tiles;
    const node = { tiles, parent, move, g: parent ? parent.g + 1 : 0, born: this.expansions.length };
    this.nodes.push(node);
    return node;
  }

  private slide(tiles: number[], move: string): number[] | undefined {
    const { rows, cols } = this.task.start;
    const blank = tiles.indexOf(0);
    const row = Math.floor(blank / cols) + Number(move === "D") - Number(move === "U");
    const col = (blank % cols) + Number(move === "R") - Number(move === "L");
    if (row < 0 || col < 0 || row >= rows || col >= cols) return undefined;
    return tiles.with(blank, tiles[row * cols + col]).with(row * cols + col, 0);
  }

  private isGoal({ tiles }: Node): boolean {
    return String(tiles) === String(this.task.goal.tiles);
  }

  /** Notes what is kept, the first time that this step comes to an end. */
  private keep(): void {
    const kept = this.bounds.length > 0 ? this.path.toReversed() : this.frontier;
    this.kept[this.expansions.length] ??= kept.map((node) => ({ node, untried: node.untried?.slice() }));
  }

  private add(line: number, node: Node, fate: string): true {
    node.fate = fate;
    this.frontier.push(node);
    this.reached.set(String(node.tiles), node);
    return this.act(line);
  }

  private order(rules: string): void {
    const keys: Record<string, (node: Node) => number> = {
      "lowest f": (node) => this.f(node),
      "lowest g": ({ g }) => g,
      "lowest h": ({ tiles }) => this.task.h(tiles),
      oldest: (node) => this.nodes.indexOf(node),
      newest: (node) => -this.nodes.indexOf(node),
    };
    const chosen = rules.split(", then ").map((rule) => keys[rule]);
    const ranked = this.frontier.map((node) => ({ node, rank: chosen.map((key) => key(node)) }));
    ranked.sort((one, other) => one.rank.map((key, index) => key - other.rank[index]).find(Boolean) ?? 0);
    this.frontier = ranked.map(({ node }) => node);
  }

  private expand({ line, body }: Statement, node: Node, order: string, butParent: boolean): void {
    const wanted = (tiles?: number[]): boolean =>
      !!tiles && !(butParent && String(tiles) === String(node.parent?.tiles));
    node.untried = [...order].filter((move) => wanted(this.slide(node.tiles, move)));
    this.keep();
    if (this.expansions.length === this.task.most.expansions) throw new Halt();
    node.expanded = true;
    this.expansions.push(node);
    this.acted.push(new Set(this.pending.splice(0)));
    while (node.untried.length > 0) {
      this.act(line);
      this.run(body, { node, child: this.produce(node, node.untried.shift()) });
    }
  }

  private search(line: number, node: Node): void {
    this.act(line);
    this.path.push(node);
    this.run(this.program.find(({ text }) => text === "search(node):")?.body ?? [], { node } as Scope);
    this.path.pop();
  }

  /** A line whose action is true has dealt with the node in hand, and ends its block. */
  private run(block: Statement[], scope: Scope): void {
    block.some((statement) => {
      for (const [pattern, action] of this.meanings(statement, scope)) {
        if (!compiled.has(pattern)) compiled.set(pattern, new RegExp(`^${pattern}$`));
        const match = compiled.get(pattern)?.exec(statement.text);
        if (match) return action(...match.slice(1)) === true;
      }
      throw new Error(`The pseudocode has a line that means nothing: ${statement.text}`);
    });
  }

  private meanings(statement: Statement, scope: Scope): [string, (...parts: string[]) => unknown][] {
    const { line, body } = statement;
    const { node, child } = scope;
    const old = child && this.reached.get(String(child.tiles));
    const drop = (dropped: Node, fate: string): true => {
      dropped.fate = fate;
      return this.act(line);
    };
    const setBound = (bound: number): void => {
      this.act(line);
      this.bound = millionths(bound);
    };
    const replace = (): true => {
      this.frontier = this.frontier.filter((waiting) => waiting !== old);
      return this.add(line, child, "improved");
    };
    const weigh = (terms: string): void => {
      const weight = (name: string): number => {
        const term = terms.split(" + ").find((each) => each.endsWith(name));
        return term ? Number(term.slice(0, -2) || 1) : 0;
      };
      this.weights = { g: weight("g"), h: weight("h") };
    };
    const take = (rules: string): void => {
      this.order(rules);
      this.keep();
      this.pending.push(line);
      scope.node = this.frontier.shift() as Node;
    };
    const loop = (condition: () => boolean): void => {
      while (condition()) this.run(body, scope);
    };
    const iterate = (): void => {
      const root = this.produce();
      this.bounds.push(this.bound);
      this.cutOff = [];
      this.search(line, root);
      this.keep();
    };
    return [
      ["f = (.+)", weigh],
      ["frontier(?:, reached)? ← {start}", () => void this.add(line, this.produce(), "enqueued")],
      ["if start is the goal: return it", () => this.isGoal(this.nodes[0]) && this.halt(line, this.nodes[0])],
      ["while frontier is not empty:", () => loop(() => this.frontier.length > 0)],
      ["node ← remove the (.+)", take],
      ["if node is the goal: (?:return|stop with) its path", () => this.isGoal(node) && this.halt(line, node)],
      ["if g\\(node\\) = (\\d+): skip it", (limit) => node.g === Number(limit) && this.pending.push(line) > 0],
      ["for each child( but the parent)?, ([UDLR]{4}):", (but, order) => this.expand(statement, node, order, !!but)],
      ["if child is the goal: return its path", () => this.isGoal(child) && this.halt(line, child)],
      ["add it to frontier", () => this.add(line, child, "enqueued")],
      ["if not reached: add it to both", () => !old && this.add(line, child, "enqueued")],
      ["else if cheaper than the old, even if expanded: replace that", () => old && child.g < old.g && replace()],
      [
        "else if cheaper than the old and not yet expanded: replace that",
        () => old && child.g < old.g && !old.expanded && replace(),
      ],
      ["else: drop it", () => drop(child, "duplicate")],
      ["return failure", () => this.halt(line, "failure")],
      ["bound ← 0", () => setBound(0)],
      ["bound ← f\\(start\\)", () => setBound(this.f({ g: 0, tiles: this.task.start.tiles }))],
      ["bound ← bound \\+ 1", () => setBound(this.bound + 1)],
      ["bound ← least f cut off", () => setBound(Math.min(...this.cutOff))],
      [
        "bound ← max\\(least f cut off, bound \\+ ([\\d.]+)\\)",
        (rise) => setBound(Math.max(Math.min(...this.cutOff), this.bound + Number(rise))),
      ],
      ["repeat:", () => loop(() => true)],
      ["search\\(start\\)", iterate],
      ["search\\(child\\)", () => this.search(line, child)],
      ["if bound = (\\d+): return failure", (limit) => this.bound === Number(limit) && this.halt(line, "failure")],
      [
        "if f\\(node\\) > bound: cut it off",
        () => this.f(node) > this.bound && this.cutOff.push(this.f(node)) > 0 && drop(node, "over-bound"),
      ],
      ["if g\\(node\\) = bound: go no deeper", () => node.g === this.bound && drop(node, "at-bound")],
    ];
  }
}
