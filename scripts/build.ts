/** Builds `pkg/`, `dist/` and `lib/`. Name `wasm`, `site` or `package` to build only that part. */
import { buildPackage } from "./build-package.ts";
import { buildSite } from "./build-site.ts";
import { buildWasm } from "./build-wasm.ts";

const wanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);

if (wanted("wasm")) buildWasm();
if (wanted("site")) await buildSite();
if (wanted("package")) await buildPackage();
