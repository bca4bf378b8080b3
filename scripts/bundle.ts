/**
 * Bundles an entry as one script, with the worker and the wasm inside it. It is a classic script by default, since that
 * is the only form that loads from another origin, in a sandboxed frame and from `file://`.
 */
import { readFileSync } from "node:fs";
import sevenZip from "7z-wasm";
import { build, type LibraryFormats, type Plugin } from "vite";
import { splitWasm } from "./split-wasm.ts";

/** The oldest browsers that the README promises. */
const TARGETS = ["chrome111", "edge111", "safari16.4", "ios16.4", "firefox121"];
const WASM_MODULE = /^\0?virtual:wasm\/(core|rest)$/;

let packedWasm: Promise<Map<string, string>> | undefined;

/**
 * Base64 of plain wasm compresses a third worse than base64 of wasm that is compressed already. xz is a sixth smaller
 * than the best gzip, which repays its 9 kB decoder several times. The bundles share one compression.
 */
async function packWasm(): Promise<Map<string, string>> {
  const packed = new Map<string, string>();
  for (const [name, bytes] of Object.entries(splitWasm(readFileSync("pkg/tilestar_bg.wasm")))) {
    const archiver = await sevenZip({ print: () => {} });
    archiver.FS.writeFile(name, bytes);
    // Code has no alignment, so the position of a byte is left out of its context.
    archiver.callMain(["a", "-txz", "-m0=LZMA2:d=1m:fb=273:pb=0", "packed.xz", name]);
    packed.set(name, Buffer.from(archiver.FS.readFile("packed.xz")).toString("base64"));
  }
  return packed;
}

function inlineWasm(): Plugin {
  return {
    name: "inline-wasm",
    enforce: "pre",
    resolveId: (id) => (WASM_MODULE.test(id) ? `\0${id}` : null),
    async load(id) {
      const part = WASM_MODULE.exec(id)?.[1];
      if (!part) return null;
      packedWasm ??= packWasm();
      return `export default "${(await packedWasm).get(part)}"`;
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
      return `export default ${JSON.stringify(await bundle(id.replace("?script", "")))}`;
    },
  };
}

interface Output {
  format?: LibraryFormats;
  /** The browsers, or the edition of JavaScript, whose syntax the script keeps to. */
  target?: string | string[];
}

export async function bundle(entry: string, { format = "iife", target = TARGETS }: Output = {}): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [inlineWasm(), scriptText(), asciiOnly()],
    worker: { format: "iife", plugins: () => [inlineWasm()] },
    build: { write: false, target, lib: { entry, name: "tilestar", formats: [format] } },
  });
  const [built] = [result].flat();
  if (!built || !("output" in built)) throw new Error(`${entry} gave no script.`);
  return built.output[0].code;
}
