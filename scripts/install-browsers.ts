/** Installs the browsers that the tests need, unless they are there already. */
import which from "which";
import { findChromium } from "./browsers.ts";
import { run } from "./shell.ts";

const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;

if (!findChromium()) {
  if (canUseApt) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "chromium");
  } else {
    run("playwright", "install", "chromium");
  }
}
