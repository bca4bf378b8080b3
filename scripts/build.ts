/** Builds `pkg/`, `dist/` and `lib/`. Name `wasm`, `site` or `package` to build only that part. */
import { buildPackage } from "./build-package.ts";
import { buildSite } from "./build-site.ts";
import { buildWasm } from "./build-wasm.ts";
import { BuildError } from "./shell.ts";

const wanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);

try {
  if (wanted("wasm")) await buildWasm();
  if (wanted("site")) await buildSite();
  if (wanted("package")) await buildPackage();
} catch (error) {
  if (!(error instanceof BuildError)) throw error;
  console.error(`\n${error.message}\n`);
  process.exitCode = 1;
}
