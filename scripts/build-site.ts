import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { isKeyOf, SCREENS, type Screen, VIEWS } from "../www/text/labels.ts";
import { buildDocs } from "./build-docs.ts";
import { bundle } from "./bundle.ts";
import { BuildError } from "./shell.ts";

const ON_DEMAND = Object.keys(SCREENS) as Screen[];
const folderOf = (screen: Screen): string => (isKeyOf(VIEWS, screen) ? screen : `solve/${screen}`);
const PAGE = ["index.html", "app.js", "favicon.svg"];

/** In gzipped kilobytes. */
const BUDGETS = [
  { name: "The Solve view", files: PAGE, limit: 240 },
  ...ON_DEMAND.map((view) => ({ name: SCREENS[view], files: [...PAGE, `${view}.js`], limit: 360 })),
  { name: "embed.js", files: ["embed.js"], limit: 360 },
];

const built = (file: string): string => readFileSync(`dist/${file}`, "utf8");

function inlined(file: string): string {
  // Either of these would change how the HTML parser looks for the script's end.
  return `<script>${built(file).replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

function singleFile(): string {
  // The views come first, so that the app never finds one missing and asks for its file.
  const scripts = [...ON_DEMAND, "app"].map((name) => inlined(`${name}.js`)).join("");
  return built("index.html")
    .replace("favicon.svg", `data:image/svg+xml,${encodeURIComponent(built("favicon.svg"))}`)
    .replace('<script src="app.js"></script>', () => scripts);
}

function enforceBudgets(): void {
  for (const { name, files, limit } of BUDGETS) {
    const size = files.reduce((sum, file) => sum + gzipSync(built(file)).length, 0) / 1000;
    const report = `${name}: ${size.toFixed(1)} kB gzipped, of ${limit} allowed`;
    if (size > limit) throw new BuildError(report);
    console.log(report);
  }
}

/** A browser that cannot parse all of `embed.js` runs none of it, and so could not even say that it is too old. */
const OLD_SYNTAX = { target: "es2017" };

async function bundleScripts(): Promise<Map<string, string>> {
  const check = await bundle("www/browser-check.ts", OLD_SYNTAX);
  // A bundle leaves its exports in a variable named `tilestar`.
  const checked = (code: string): string => `if(function(){${check};return tilestar.admit()}()){${code}}`;
  const scripts = new Map<string, string>();
  scripts.set("app.js", checked(await bundle("www/main.ts")));
  for (const view of ON_DEMAND) scripts.set(`${view}.js`, checked(await bundle(`www/views/${folderOf(view)}/view.ts`)));
  scripts.set("embed.js", checked(await bundle("www/embed.ts", OLD_SYNTAX)));
  return scripts;
}

export async function buildSite(): Promise<void> {
  // Bundling comes first, so that a compile error leaves the last site in place for `npm run dev` to serve.
  const scripts = await bundleScripts();
  rmSync("dist", { recursive: true, force: true });
  cpSync("www/public", "dist", { recursive: true });
  cpSync("index.html", "dist/index.html");
  for (const [file, code] of scripts) writeFileSync(`dist/${file}`, code);
  writeFileSync("dist/tilestar.html", singleFile());
  buildDocs();
  enforceBudgets();
}
