import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.ts";

/** In gzipped kilobytes. */
const BUDGETS = [
  { name: "The Solve view", files: ["index.html", "app.js", "favicon.svg"], limit: 220 },
  { name: "The Step through view", files: ["index.html", "app.js", "steps.js", "favicon.svg"], limit: 300 },
  { name: "embed.js", files: ["embed.js"], limit: 300 },
];

const built = (file: string): string => readFileSync(`dist/${file}`, "utf8");

function inlined(file: string): string {
  // Either of these would change how the HTML parser looks for the script's end.
  return `<script>${built(file).replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

function singleFile(): string {
  // The view comes first, so that the app never finds it missing and asks for its file.
  const scripts = inlined("steps.js") + inlined("app.js");
  return built("index.html")
    .replace("favicon.svg", `data:image/svg+xml,${encodeURIComponent(built("favicon.svg"))}`)
    .replace('<script src="app.js"></script>', () => scripts);
}

function enforceBudgets(): void {
  for (const { name, files, limit } of BUDGETS) {
    const size = files.reduce((sum, file) => sum + gzipSync(built(file)).length, 0) / 1000;
    const report = `${name}: ${size.toFixed(1)} kB gzipped, of ${limit} allowed`;
    if (size > limit) throw new Error(report);
    console.log(report);
  }
}

export async function buildSite(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  cpSync("www/public", "dist", { recursive: true });
  cpSync("index.html", "dist/index.html");
  await bundle("www/main.ts", "dist", "app.js");
  await bundle("www/views/steps/view.ts", "dist", "steps.js");
  await bundle("www/embed.ts", "dist", "embed.js");
  writeFileSync("dist/tilestar.html", singleFile());
  enforceBudgets();
}
