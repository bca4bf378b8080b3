import packed from "virtual:wasm/rest";
import type { Context } from "../../setup/context.ts";
import type { Spawn } from "../../solver/connection.ts";
import { wholeWasm } from "./wasm.ts";

let spawn: Spawn | undefined;

/** Starts the workers that can run the jobs of this script's tabs. In embed.js any worker can. */
export function marker({ wasm, spawnWith }: Context): Spawn | undefined {
  if (packed) spawn ??= spawnWith(() => wholeWasm({ wasm }));
  return spawn;
}
