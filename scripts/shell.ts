import { execFileSync, spawnSync } from "node:child_process";

/** Runs a program with its output shown, and throws if it fails. */
export function run(program: string, ...parameters: string[]): void {
  execFileSync(program, parameters, { stdio: "inherit" });
}

/** What a program prints, or nothing if it is missing. */
export function output(program: string, ...parameters: string[]): string {
  return spawnSync(program, parameters, { encoding: "utf8" }).stdout?.trim() ?? "";
}
