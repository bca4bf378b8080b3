/**
 * Bundles an entry as one script, with the worker and the wasm inside it. It is a classic script by default, since that
 * is the only form that loads from another origin, in a sandboxed frame and from `file://`.
 */
import { readFileSync } from "node:fs";
import { build, type LibraryFormats, type Plugin } from "vite";
import { pack } from "./pack.ts";
import { splitWasm, type Tab } from "./split-wasm.ts";
import { noRegExpChecks, noTransitions, tightTemplates } from "./trim.ts";

/** The oldest browsers that the README promises. */
const TARGETS = ["chrome111", "edge111", "safari16.4", "ios16.4", "firefox121"];
const WASM_MODULE = /^\0?virtual:wasm\/(core|rest)$/;

let split: ReturnType<typeof splitWasm> | undefined;

function inlineWasm(tabs: Tab[], joined = false): Plugin {
  return {
    name: "inline-wasm",
    enforce: "pre",
    resolveId: (id) => (WASM_MODULE.test(id) ? `\0${id}` : null),
    async load(id) {
      const part = WASM_MODULE.exec(id)?.[1];
      if (!part) return null;
      split ??= splitWasm(readFileSync("pkg/tilestar_bg.wasm"));
      if (part === "core") return `export default "${await pack(split.moduleFor(joined ? tabs : []))}"`;
      return `export default "${joined ? "" : await pack(split.rest(tabs))}"`;
    },
    // The glue's default address for the wasm would make Vite inline it a second time.
    transform: (code, id) =>
      id.endsWith("pkg/tilestar.js") ? code.replace(/new URL\('tilestar_bg\.wasm', import\.meta\.url\)/, "null") : null,
  };
}

/** A host page may read the script in any encoding. */
function asciiOnly(): Plugin {
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return {
    name: "ascii-only",
    generateBundle(_, files) {
      for (const file of Object.values(files)) {
        if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
      }
    },
  };
}

/** `import packed from "./file.ts?packed-script"` gives a worker's text, for `unpack` to open. */
function scriptText(): Plugin {
  return {
    name: "script-text",
    enforce: "pre",
    async load(id) {
      const entry = /^(.+)\?packed-script$/.exec(id)?.[1];
      return entry ? `export default "${await pack(await bundle(entry))}"` : null;
    },
  };
}

interface Output {
  format?: LibraryFormats;
  /** The browsers, or the edition of JavaScript, whose syntax the script keeps to. */
  target?: string | string[];
  /** The tabs of Check whose part of the wasm the script carries. */
  tabs?: Tab[];
  /** Whether that part is compressed with the core, which makes the two smaller. */
  joined?: boolean;
}

export async function bundle(
  entry: string,
  { format = "iife", target = TARGETS, tabs = [], joined }: Output = {},
): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [inlineWasm(tabs, joined), scriptText(), tightTemplates(), noTransitions(), noRegExpChecks(), asciiOnly()],
    worker: { format: "iife", plugins: () => [inlineWasm([])] },
    build: { write: false, target, lib: { entry, name: "tilestar", formats: [format] } },
  });
  const [built] = [result].flat();
  if (!built || !("output" in built)) throw new Error(`${entry} gave no script.`);
  return built.output[0].code;
}
