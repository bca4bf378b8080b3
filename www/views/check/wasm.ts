/** The solver with the code for this script's tabs, which the page's own script leaves out. See `scripts/split-wasm.ts`. */
import packed from "virtual:wasm/rest";
import type { Context } from "../../setup/context.ts";
import { unpack } from "../../solver/unpack.ts";

let whole: Promise<ArrayBuffer> | undefined;

export function wholeWasm({ wasm }: Pick<Context, "wasm">): Promise<ArrayBuffer> {
  // In embed.js the core has this code already.
  if (!packed) return wasm();
  whole ??= Promise.all([wasm(), unpack(packed)]).then(([core, rest]) => {
    if (rest.byteLength !== core.byteLength)
      throw new Error("this tab’s script is from another version of Tilestar than the rest; reload the page");
    const difference = new Uint8Array(rest);
    return new Uint8Array(core).map((byte, at) => byte | (difference[at] ?? 0)).buffer;
  });
  return whole;
}
