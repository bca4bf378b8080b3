import { rmSync } from "node:fs";
import { buildCatalogue } from "./build-catalogue.ts";
import { run } from "./shell.ts";
import { ensureToolchain } from "./toolchain.ts";

export async function buildWasm(): Promise<void> {
  ensureToolchain();
  run("wasm-pack", "build", "--target", "web", "--release", "--mode", "no-install", "--no-pack");
  // npm would obey this file, and leave the wasm out of the package.
  rmSync("pkg/.gitignore", { force: true });
  await buildCatalogue();
}
