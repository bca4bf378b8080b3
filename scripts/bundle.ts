/**
 * Bundles an entry as one classic script, with the worker and the wasm inside it. That is the only form that loads
 * from another origin, in a sandboxed frame and from `file://`.
 */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildEnvironmentOptions, build, type InlineConfig, type Plugin } from "vite";

const WASM_MODULE = "virtual:wasm";

export function inlineWasm(): Plugin {
  return {
    name: "inline-wasm",
    enforce: "pre",
    resolveId: (id) => (id === WASM_MODULE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${WASM_MODULE}`) return null;
      // Base64 of plain wasm compresses a third worse than base64 of wasm that is compressed already.
      return `export default "${gzipSync(readFileSync("pkg/tilestar_bg.wasm"), { level: 9 }).toString("base64")}"`;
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

/** `import source from "./file.ts?script"`, for a worker whose text is put together at run time. */
function scriptText(): Plugin {
  return {
    name: "script-text",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith("?script")) return null;
      const [built] = [await build(configure(id.replace("?script", ""), { write: false }))].flat();
      if (!built || !("output" in built)) throw new Error(`${id} gave no script.`);
      return `export default ${JSON.stringify(built.output[0].code)}`;
    },
  };
}

function configure(entry: string, options: BuildEnvironmentOptions, fileName = "script.js"): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [inlineWasm(), scriptText(), asciiOnly()],
    worker: { format: "iife", plugins: () => [inlineWasm()] },
    build: {
      ...options,
      target: "es2022",
      lib: { entry, name: "tilestar", formats: ["iife"], fileName: () => fileName },
    },
  };
}

export async function bundle(entry: string, outDir: string, fileName: string): Promise<void> {
  await build(configure(entry, { outDir, emptyOutDir: false }, fileName));
}
