/** Turns what a student typed into a script for a worker, and finds their function in it. */

/** The cells row by row, the goal's cells, and the width. */
export type StudentFunction = (tiles: number[], goal: readonly number[], cols: number) => number;
/** Runs the student's text, and gives either what it returned or the functions that it declared. */
export type Definition = (...inputs: Parameters<StudentFunction>) => unknown;

/** The global under which the script leaves its `Definition`. */
export const DEFINITION = "tilestarDefinition";

const LEADING_COMMENTS = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/;
const NAMELESS_FUNCTION = /^(?:function\s*\(|(?:\([^()]*\)|[\w$]+)\s*=>)/;
const DECLARED_NAME = /\b(?:function|const|let|var)\s+([A-Za-z_$][\w$]*)\s*[(=]/g;
const EXPORT = /^[ \t]*export\s+(?:default\s+)?/gm;

/**
 * A script rather than `eval`, which a strict host forbids. It adds no line before the student's, so that an error's
 * line number is the one in the box.
 */
export function definitionScript(text: string): string {
  const code = text.replace(EXPORT, "");
  const start = LEADING_COMMENTS.exec(code)?.[0].length ?? 0;
  const named = NAMELESS_FUNCTION.test(code.slice(start))
    ? `${code.slice(0, start)}const heuristic = ${code.slice(start)}`
    : code;
  const names = new Set([...named.matchAll(DECLARED_NAME)].map(([, name]) => name));
  // A name that was declared inside a function, or only in a comment, is not in scope here.
  const entries = [...names].map((name) => `["${name}", typeof ${name} === "function" && ${name}]`);
  return `globalThis.${DEFINITION} = (tiles, goal, cols) => (() => { ${named}\n;return { declared: [${entries}] }; })();\n`;
}

/** Throws an error that says what to write. */
export function functionIn(definition: Definition, goal: readonly number[], cols: number): StudentFunction {
  const outcome = definition([...goal], goal, cols) as { declared?: [string, StudentFunction | false][] } | undefined;
  // The text returned by itself, so it is the body of the function.
  if (!outcome?.declared) return definition as StudentFunction;
  const functions = new Map(outcome.declared.filter((entry): entry is [string, StudentFunction] => Boolean(entry[1])));
  const chosen =
    functions.get("heuristic") ?? functions.get("h") ?? (functions.size === 1 ? [...functions.values()][0] : undefined);
  if (chosen) return chosen;
  throw new Error(
    functions.size === 0
      ? "there is no function; write one such as function heuristic(tiles) { return 0; }"
      : `there are several functions (${[...functions.keys()].join(", ")}); name the one to test “heuristic”`,
  );
}
