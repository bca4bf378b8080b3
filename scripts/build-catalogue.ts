/** Writes the solver's rules as a constant, so that the page needs no second copy of them and need not wait for the wasm. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

export async function buildCatalogue(): Promise<void> {
  // The query gets past Node's cache of modules, which would hold the last build's.
  const solver = await import(`${pathToFileURL("pkg/tilestar.js").href}?built=${Date.now()}`);
  solver.initSync({ module: readFileSync("pkg/tilestar_bg.wasm") });
  const catalogue = JSON.stringify(JSON.parse(solver.__catalogue()), null, 2);
  writeFileSync("pkg/catalogue.js", `export const CATALOGUE = ${catalogue};\n`);
  // JSON is also the literal type of its own value.
  writeFileSync("pkg/catalogue.d.ts", `export declare const CATALOGUE: ${catalogue};\n`);
}
