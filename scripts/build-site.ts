import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { CHECK_TOOLS, isKeyOf, SCREENS, type Screen, VIEWS } from "../www/text/labels.ts";
import { buildDocs } from "./build-docs.ts";
import { bundle } from "./bundle.ts";
import { BuildError } from "./shell.ts";
import type { Tab } from "./split-wasm.ts";

const ON_DEMAND = Object.keys(SCREENS) as Screen[];
const TABS = Object.keys(CHECK_TOOLS) as Tab[];
/** The tabs that `www/embed.ts` imports. */
const EMBEDDED_TABS: Tab[] = ["moves", "count", "heuristic"];
const entryOf = (screen: Screen): string =>
  screen === "steps" ? "steps/whole.ts" : isKeyOf(VIEWS, screen) ? `${screen}/view.ts` : `solve/${screen}/view.ts`;
const PAGE = ["index.html", "app.js", "favicon.svg"];

/** In gzipped kilobytes. */
const BUDGETS = [
  { name: "The Solve view", files: PAGE, limit: 240 },
  ...ON_DEMAND.map((view) => ({ name: SCREENS[view], files: [...PAGE, `${view}.js`], limit: 360 })),
  ...TABS.map((tab) => ({ name: CHECK_TOOLS[tab], files: [...PAGE, "check.js", `check-${tab}.js`], limit: 360 })),
  { name: "embed.js", files: ["embed.js"], limit: 360 },
];

const built = (file: string): string => readFileSync(`dist/${file}`, "utf8");

function inlined(code: string): string {
  // Either of these would change how the HTML parser looks for the script's end.
  return `<script>${code.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

function singleFile(screens: string): string {
  // The views come first, so that the app never finds one missing and asks for its file.
  const scripts = inlined(screens) + inlined(built("app.js"));
  return built("index.html")
    .replace("favicon.svg", `data:image/svg+xml,${encodeURIComponent(built("favicon.svg"))}`)
    .replace('<script src="app.js"></script>', () => scripts);
}

function enforceBudgets(): void {
  const over: string[] = [];
  for (const { name, files, limit } of BUDGETS) {
    const size = files.reduce((sum, file) => sum + gzipSync(built(file)).length, 0) / 1000;
    const report = `${name}: ${size.toFixed(1)} kB gzipped, of ${limit} allowed`;
    if (size > limit) over.push(report);
    else console.log(report);
  }
  if (over.length > 0) throw new BuildError(over.join("\n"));
}

/** A browser that cannot parse all of `embed.js` runs none of it, and so could not even say that it is too old. */
const OLD_SYNTAX = { target: "es2020" };

let browserCheck: Promise<string> | undefined;

/** A script that runs only in a browser that is recent enough. */
async function checked(...input: Parameters<typeof bundle>): Promise<string> {
  browserCheck ??= bundle("www/browser-check.ts", OLD_SYNTAX);
  // A bundle leaves its exports in a variable named `tilestar`.
  return `if(function(){${await browserCheck};return tilestar.admit()}()){${await bundle(...input)}}`;
}

/** The element with every screen inside, for a bundler, which would leave the scripts beside it behind. */
export const wholeElement = (): Promise<string> => checked("www/embed-whole.ts", { ...OLD_SYNTAX, tabs: TABS });

async function bundleScripts(): Promise<Map<string, string>> {
  const scripts = new Map<string, string>();
  scripts.set("app.js", await checked("www/main.ts"));
  for (const view of ON_DEMAND) scripts.set(`${view}.js`, await checked(`www/views/${entryOf(view)}`));
  for (const tab of TABS)
    scripts.set(`check-${tab}.js`, await checked(`www/views/check/${tab}/panel.ts`, { tabs: [tab] }));
  scripts.set("embed.js", await checked("www/embed.ts", { ...OLD_SYNTAX, tabs: EMBEDDED_TABS, joined: true }));
  return scripts;
}

export async function buildSite(): Promise<void> {
  // Bundling comes first, so that a compile error leaves the last site in place for `npm run dev` to serve.
  const scripts = await bundleScripts();
  const screens = await checked("www/screens.ts", { tabs: TABS });
  rmSync("dist", { recursive: true, force: true });
  cpSync("www/public", "dist", { recursive: true });
  cpSync("index.html", "dist/index.html");
  for (const [file, code] of scripts) writeFileSync(`dist/${file}`, code);
  writeFileSync("dist/tilestar.html", singleFile(screens));
  buildDocs();
  enforceBudgets();
}
