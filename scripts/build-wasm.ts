import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildCatalogue } from "./build-catalogue.ts";
import { optimiseWasm } from "./optimise-wasm.ts";
import { run } from "./shell.ts";
import { ensureToolchain } from "./toolchain.ts";

const MODULE = "pkg/tilestar_bg.wasm";

export async function buildWasm(): Promise<void> {
  ensureToolchain();
  run("wasm-pack", "build", "--target", "web", "--release", "--mode", "no-install", "--no-pack", "--no-opt");
  writeFileSync(MODULE, optimiseWasm(readFileSync(MODULE)));
  // npm would obey this file, and leave the wasm out of the package.
  rmSync("pkg/.gitignore", { force: true });
  await buildCatalogue();
}
