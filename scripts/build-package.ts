/** Builds `lib/`. It mirrors `www/`, so that the relative imports of `pkg/` hold in both. */
import { rmSync, writeFileSync } from "node:fs";
import { wholeElement } from "./build-site.ts";
import { bundle } from "./bundle.ts";
import { run } from "./shell.ts";

export async function buildPackage(): Promise<void> {
  rmSync("lib", { recursive: true, force: true });
  run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "www/package/tsconfig.build.json");
  // The browser's client is replaced by a bundle with the worker and the wasm inside, which any bundler can take as is.
  writeFileSync("lib/package/browser-client.js", await bundle("www/package/browser-client.ts", { format: "es" }));
  writeFileSync("lib/embed.js", await wholeElement());
}
