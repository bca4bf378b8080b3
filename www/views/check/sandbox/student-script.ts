/** Parses what a student typed, and makes a script of it. A script rather than `eval`, which a strict host forbids. */
import { type AnyNode, type Program, parse } from "acorn";
import { DEFINITION } from "./student-function.ts";

/** Stands for `module`, under a name that the student's own cannot hide. */
const MODULE = "tilestarModule";
/** Given to a `function (…)` that stands alone, which JavaScript does not allow. */
const NAMELESS = "tilestarNameless";
const OTHER_LANGUAGE = /^\s*(def \w+\(.*:|(public |private |static )+\w)/m;

type ParseError = SyntaxError & { pos: number; loc: { line: number } };

const isFunction = ({ type }: AnyNode): boolean => type.includes("Function");
const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";

/** A node and all beneath it, without the names of properties, and without the inside of any that is `closed`. */
function* within(node: AnyNode, closed?: (node: AnyNode) => boolean): Generator<AnyNode> {
  yield node;
  if (closed?.(node)) return;
  for (const [key, value] of Object.entries(node)) {
    if ((key === "property" || key === "key") && "computed" in node && !node.computed) continue;
    for (const child of [value].flat()) if (isNode(child)) yield* within(child, closed);
  }
}

const namesIn = (node: AnyNode): string[] => [
  ...new Set([...within(node)].flatMap((part) => (part.type === "Identifier" ? part.name : []))),
];

function parsed(code: string): { code: string; program: Program } {
  try {
    const lenient = { allowReturnOutsideFunction: true, allowImportExportEverywhere: true };
    return { code, program: parse(code, { ecmaVersion: "latest", locations: true, ...lenient }) };
  } catch (error) {
    const { pos, loc, message } = error as ParseError;
    if (!loc) throw error;
    const [before, after] = [code.slice(0, pos), code.slice(pos)];
    if (/\bfunction\s*$/.test(before) && after.startsWith("(")) return parsed(`${before} ${NAMELESS}${after}`);
    const place = after.trim()
      ? `on line ${loc.line} (${message.replace(/ \(\d+:\d+\)$/, "")})`
      : `at its end, on line ${code.trimEnd().split("\n").length}, so a bracket may be missing`;
    const hint = OTHER_LANGUAGE.test(code) ? "; for Python or Java, change the Language" : "";
    throw new Error(`your code cannot be read as JavaScript ${place}${hint}`);
  }
}

/** The names that a statement defines, each with the part that defines it. */
function definedBy(node: AnyNode): [string, AnyNode][] {
  switch (node.type) {
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return node.id ? [[node.id.name, node]] : [];
    case "VariableDeclaration":
      return node.declarations.flatMap((part) => (part.id.type === "Identifier" ? [[part.id.name, part]] : []));
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return node.declaration ? definedBy(node.declaration) : [];
    case "ExpressionStatement":
      return definedBy(node.expression);
    case "AssignmentExpression":
      return node.left.type === "Identifier" ? [[node.left.name, node]] : [];
    default:
      return [];
  }
}

/** A statement as a script may have it. A function that is the default export, or has no name, is handed to `MODULE`. */
function rewritten(node: AnyNode, code: string): string {
  const text = (part: AnyNode): string => code.slice(part.start, part.end);
  const line = node.loc?.start.line;
  const offer = (value: string): string => `;${MODULE}.offered.push([${value}, ${line}]);`;
  const breaks = (end: number): string => code.slice(node.start, end).replace(/[^\n]/g, "");
  switch (node.type) {
    case "ImportDeclaration":
    case "ExportAllDeclaration":
      throw new Error(`line ${line} needs another file; put all of your code in the box`);
    case "ExportNamedDeclaration":
      return node.declaration ? `;${breaks(node.declaration.start)}${text(node.declaration)}` : `;${breaks(node.end)}`;
    case "ExportDefaultDeclaration": {
      const { declaration } = node;
      const name = declaration.type === "FunctionDeclaration" && declaration.id?.name;
      return breaks(declaration.start) + (name ? text(declaration) + offer(name) : offer(text(declaration)));
    }
    case "FunctionDeclaration":
      return node.id?.name === NAMELESS ? offer(text(node).replace(NAMELESS, "")) : text(node);
    case "ExpressionStatement":
      return isFunction(node.expression) ? offer(text(node.expression)) : text(node);
    default:
      return text(node);
  }
}

/** It leaves a `Definition`, and adds no line before the student's. Throws an error that gives the line of a fault. */
export function studentScript(typed: string): string {
  const { code, program } = parsed(typed.replace(/^#!/, "//"));
  const { body } = program;
  const statements = body.map((node, at) => code.slice(body[at - 1]?.end ?? 0, node.start) + rewritten(node, code));
  const isBody = [...within(program, isFunction)].some(({ type }) => type === "ReturnStatement");
  const declared = body.flatMap(definedBy).map(([name, node]) => {
    const value = node.type === "ClassDeclaration" ? "0" : `typeof ${name} === "function" && ${name}`;
    return `{ name: "${name}", value: ${value}, uses: ${JSON.stringify(namesIn(node))} }`;
  });
  const ending = isBody ? "" : `;return { declared: [${declared}], setTiles: tilestarSet };`;
  // The inner function lets the student declare a `goal` of their own.
  return `globalThis.${DEFINITION} = { isBody: ${isBody}, run(tiles, goal, cols, module) { \
const ${MODULE} = module, tilestarSet = (next) => { tiles = next; }; \
return (() => { ${statements.join("")}\n${ending} })(); } };\n`;
}
