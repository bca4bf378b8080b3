/** Vite plugins that take out of a bundle what its minifier cannot know to be idle. */
import { resolve } from "node:path";
import { type ESTree, type Plugin, Visitor } from "vite";

/** Quoted text is matched first and kept, as is the space of an empty variable, which older browsers need. */
const tightCss = (css: string): string =>
  css
    .replace(/("[^"]*"|'[^']*')|(?:\s|\/\*.*?\*\/)+/gs, (_, quoted) => quoted ?? " ")
    .replace(/("[^"]*"|'[^']*'|: ;)| ?;? ?(\}) ?| ?([{;,]) ?|(:) /g, (_, ...kept) => kept.slice(0, 4).join(""));

/** The line breaks stay, since they part words. */
const unindented = (html: string): string => html.replace(/\n +/g, "\n");

const TIGHTEN: Record<string, (text: string) => string> = { css: tightCss, html: unindented, svg: unindented };

/** To a minifier, Lit's templates are strings. */
export function tightTemplates(): Plugin {
  return {
    name: "tight-templates",
    transform(code, id) {
      if (!/\/www\/.*\.ts$/.test(id)) return null;
      const parts: [ESTree.TemplateElement, (text: string) => string][] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          const tighten = tag.type === "Identifier" && TIGHTEN[tag.name];
          if (tighten) for (const part of quasi.quasis) parts.push([part, tighten]);
        },
      }).visit(this.parse(code));
      // From the end, so that the places still to come do not move.
      for (const [{ start, value }, tighten] of parts.sort(([a], [b]) => b.start - a.start)) {
        code = code.slice(0, start) + code.slice(start).replace(value.raw, () => tighten(value.raw));
      }
      return code;
    },
  };
}

/** d3-zoom brings d3's animation and colour libraries, for transitions that the page never starts. */
export function noTransitions(): Plugin {
  return {
    name: "no-transitions",
    enforce: "pre",
    resolveId: (id) => (/^d3-(transition|interpolate)$/.test(id) ? resolve("www/ui/no-transitions.ts") : null),
  };
}

/** The standard's own definition of a name's letters. At the end of the text, acorn asks about `NaN`. */
const NAME_LETTERS = String.raw`
const isIdentifierStart = (code) => code >= 0 && /[$_\p{ID_Start}]/u.test(String.fromCodePoint(code));
const isIdentifierChar = (code) => code >= 0 && /[$\u200c\u200d\p{ID_Continue}]/u.test(String.fromCodePoint(code));
`;

/**
 * A third of acorn does what the browser can. It checks regular expressions, which the browser does again when it loads
 * the student's script, and it lists the letters that a name may have.
 */
export function leanAcorn(): Plugin {
  const cuts: [RegExp, string][] = [
    [/^var scriptValuesAddedInUnicode = .*?(?=^\/\/ Object type used to represent tokens)/ms, ""],
    [/^ {2}var state = this\.regexpState .*?this\.validateRegExpPattern\(state\);/ms, ""],
    [/^\/\/ ## Character categories.*?(?=^\/\/ ## Token types)/ms, NAME_LETTERS],
  ];
  return {
    name: "lean-acorn",
    transform(code, id) {
      if (!id.endsWith("/acorn.mjs")) return null;
      if (!cuts.every(([cut]) => cut.test(code))) this.error("acorn has changed; revise the cuts in scripts/trim.ts");
      return cuts.reduce((rest, [cut, filling]) => rest.replace(cut, () => filling), code);
    },
  };
}
