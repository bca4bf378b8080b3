/** Puts the wasm tools on PATH. Missing ones are built from their crates into a per-user cache, once. */
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { output, run } from "./shell.ts";

const TARGET = "wasm32-unknown-unknown";
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tilestar");

function prependToPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

function ensureTool(folder: string, isReady: () => boolean, crate: string[]): void {
  if (isReady()) return;
  const root = join(CACHE, folder);
  prependToPath(join(root, "bin"));
  if (isReady()) return;
  console.log(`Building ${crate[0]} into ${root}. This takes a minute or two, once.`);
  // A debug build of a tool installs much sooner and runs quickly enough.
  run("cargo", "install", ...crate, "--debug", "--root", root);
}

export function ensureToolchain(): void {
  if (!output("cargo", "--version")) throw new Error("Tilestar needs Rust. Install it from https://rustup.rs");
  if (!existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET))) {
    run("rustup", "target", "add", TARGET);
  }
  ensureTool("tools", () => output("wasm-pack", "--version") !== "", ["wasm-pack"]);

  // The command must be exactly the version of the library that the crate links.
  const version = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const crate = ["wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen", "--no-default-features"];
  ensureTool(`wasm-bindgen-${version}`, () => output("wasm-bindgen", "--version").split(" ")[1] === version, crate);

  // Without binaryen's wasm-opt on PATH, wasm-pack silently skips optimising.
  prependToPath(resolve("node_modules/.bin"));
}
