import { cpSync, rmSync } from "node:fs";
import { bundle } from "./bundle.ts";

export async function buildSite(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  cpSync("www/public", "dist", { recursive: true });
  cpSync("index.html", "dist/index.html");
  await bundle("www/main.ts", "dist", "app.js");
}
