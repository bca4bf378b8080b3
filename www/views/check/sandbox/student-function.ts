/** Chooses the function to test among those that a student's script defines. */

/** The cells row by row, the goal's cells, and the width. */
type StudentFunction = (tiles: number[], goal: readonly number[], cols: number) => number;

/** What CommonJS calls `module`. `offered` takes the functions that stand alone or are the default export. */
interface Module {
  exports: unknown;
  offered: [value: unknown, line: number][];
}

interface Scope {
  /** The names at the top level. `value` is set for functions, and `uses` has every name in the definition. */
  declared: { name: string; value?: StudentFunction; uses: string[] }[];
  /** Moves on the `tiles` that a helper sees when it has none of its own. */
  setTiles: (tiles: number[]) => void;
}

export interface Definition {
  /** Whether the text has a `return` outside every function. If so `run` gives its value, and otherwise a `Scope`. */
  isBody: boolean;
  run: (tiles: number[], goal: readonly number[], cols: number, module?: Module) => unknown;
}

/** The global under which the script leaves its `Definition`. */
export const DEFINITION = "tilestarDefinition";

export interface Chosen {
  /** What to call it in a sentence. */
  name: string;
  estimate: (tiles: number[]) => number;
}

type Candidate = [name: string, value: StudentFunction];

/** The likeliest functions: one if the choice is clear. */
function candidates({ declared }: Scope, { exports, offered }: Module): Candidate[] {
  const functions = new Map(declared.flatMap(({ name, value }) => (value ? [[name, value] as Candidate] : [])));
  const named = (names: string[]): Candidate[] =>
    [...functions].filter(([name]) => names.includes(name)).map(([name, value]) => [`${name}()`, value]);
  const handed = [...offered, [exports, 0]].flatMap(([value, line]): Candidate[] => {
    if (typeof value !== "function") return [];
    const name = [...functions].find(([, other]) => other === value)?.[0] ?? value.name;
    return [[name ? `${name}()` : line ? `the function on line ${line}` : "module.exports", value as StudentFunction]];
  });
  const helpers = [...functions.keys()].flatMap((user) => {
    const reached = new Set([user]);
    for (const next of reached) {
      for (const { name, uses } of declared) if (name === next) for (const used of uses) reached.add(used);
    }
    return [...reached].slice(1);
  });
  const all = [...functions.keys()];
  const unused = all.filter((name) => !helpers.includes(name));
  return [handed, ...[["heuristic"], ["h"], unused, all].map(named)].find((found) => found.length > 0) ?? [];
}

/** Throws an error that says what to write. */
export function functionIn({ isBody, run }: Definition, goal: readonly number[], cols: number): Chosen {
  if (isBody) return { name: "your code as a function’s body", estimate: (tiles) => run(tiles, goal, cols) as number };
  const module: Module = { exports: {}, offered: [] };
  let scope: Scope;
  try {
    scope = run([...goal], goal, cols, module) as Scope;
  } catch (error) {
    throw new Error(`before any board was tried, your code threw ${error}`);
  }
  const found = candidates(scope, module);
  const [first] = found;
  if (!first) throw new Error("there is no function and no return; write function heuristic(tiles) { return 0; }");
  if (found.length > 1) {
    const names = found.map(([name]) => name).join(", ");
    throw new Error(`there are several functions (${names}); give each a name, and call the one to test “heuristic”`);
  }
  const [name, value] = first;
  const estimate = (tiles: number[]): number => {
    scope.setTiles(tiles);
    return value(tiles, goal, cols);
  };
  return { name, estimate };
}
