/** Builds `pkg/` and `dist/`. Name `wasm` or `site` to build only that part. */
import { buildSite } from "./build-site.ts";
import { buildWasm } from "./build-wasm.ts";

const wanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);

if (wanted("wasm")) buildWasm();
if (wanted("site")) await buildSite();
