/** Installs the browsers that the tests need, unless they are there already. */
import which from "which";
import { findChromium, findFirefox } from "./browsers.ts";
import { run } from "./shell.ts";

const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;

if (!findChromium()) {
  if (canUseApt) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "chromium");
  } else {
    run("npx", "playwright", "install", "chromium");
  }
}

// Playwright's Firefox is a patched build that Puppeteer cannot drive, so only the system's will do.
if (!findFirefox()) {
  try {
    if (!canUseApt) throw new Error("installing it needs apt-get and root");
    run("apt-get", "update");
    run("apt-get", "install", "-y", "firefox-esr");
  } catch (error) {
    console.warn(`Firefox is missing, so its tests will be skipped. ${error}`);
  }
}
