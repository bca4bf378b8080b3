/**
 * Bundles an entry as one script, with the worker and the wasm inside it. It is a classic script by default, since that
 * is the only form that loads from another origin, in a sandboxed frame and from `file://`.
 */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type LibraryFormats, type Plugin } from "vite";
import { pack } from "./pack.ts";
import { splitWasm, type Tab } from "./split-wasm.ts";
import { leanAcorn, noTransitions, tightTemplates } from "./trim.ts";
import { codeRange } from "./wasm-layout.ts";

/** The oldest browsers that the README promises. */
const TARGETS = ["chrome111", "edge111", "safari16.4", "ios16.4", "firefox121"];
const WASM_MODULE = /^\0?virtual:wasm\/(core|rest)$/;
const SCRIPT_MODULE = /^(.+)\?packed-script$/;

let split: ReturnType<typeof splitWasm> | undefined;

/** A module's packed text, if it stands for a part of the wasm or for a worker. Empty if the script needs none of it. */
async function packedText(id: string, tabs: Tab[], joined: boolean): Promise<string | undefined> {
  const entry = SCRIPT_MODULE.exec(id)?.[1];
  if (entry) return pack(await bundle(entry));
  const part = WASM_MODULE.exec(id)?.[1];
  if (!part) return undefined;
  const wasm = readFileSync("pkg/tilestar_bg.wasm");
  split ??= splitWasm(wasm);
  if (part === "core") return pack(split.moduleFor(joined ? tabs : []), codeRange(wasm));
  return joined ? "" : pack(split.rest(tabs), codeRange(wasm));
}

/**
 * The modules of `www/solver/virtual.d.ts`. Their texts go together at the top of the script, because gzip loses over a
 * kilobyte at each change between base64 and code.
 */
function packedModules(tabs: Tab[], joined: boolean): Plugin {
  const declarations: string[] = [];
  return {
    name: "packed-modules",
    enforce: "pre",
    resolveId: (id) => (WASM_MODULE.test(id) ? `\0${id}` : null),
    async load(id) {
      const text = await packedText(id, tabs, joined);
      if (text === undefined) return null;
      const name = `packed_${basename(id).replace(/\W/g, "_")}`;
      declarations.push(`const ${name} = "${text}";`);
      return `export default ${name}`;
    },
    // After the minifier, which would move each text to where it is used.
    generateBundle(_, files) {
      for (const file of Object.values(files)) {
        if (file.type === "chunk") file.code = declarations.sort().join("") + file.code;
      }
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
  { format = "iife", target = TARGETS, tabs = [], joined = false }: Output = {},
): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [packedModules(tabs, joined), tightTemplates(), noTransitions(), leanAcorn(), asciiOnly()],
    build: { write: false, target, lib: { entry, name: "tilestar", formats: [format] } },
  });
  const [built] = [result].flat();
  if (!built || !("output" in built)) throw new Error(`${entry} gave no script.`);
  return built.output[0].code;
}
