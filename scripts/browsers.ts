/** Finds the browsers that the tests and benchmarks drive. */
import which from "which";

export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

function find(setting: string | undefined, names: string[]): string | undefined {
  return setting ?? names.map((name) => which.sync(name, { nothrow: true }) ?? undefined).find(Boolean);
}

/** `undefined` leaves the choice to Playwright, which then uses its own download. */
export function findChromium(): string | undefined {
  return find(process.env.CHROMIUM, ["google-chrome", "chromium", "chromium-browser"]);
}
