/** Builds `lib/`. It mirrors `www/`, so that the relative imports of `pkg/` hold in both. */
import { rmSync } from "node:fs";
import { build } from "vite";
import { inlineWasm } from "./bundle.ts";
import { run } from "./shell.ts";

export async function buildPackage(): Promise<void> {
  rmSync("lib", { recursive: true, force: true });
  run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "www/package/tsconfig.build.json");
  // The browser's client is replaced by a bundle with the worker and the wasm inside, which any bundler can take as is.
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [inlineWasm()],
    worker: { format: "iife", plugins: () => [inlineWasm()] },
    build: {
      outDir: "lib/package",
      emptyOutDir: false,
      target: "es2022",
      lib: { entry: "www/package/browser-client.ts", formats: ["es"], fileName: () => "browser-client.js" },
    },
  });
}
