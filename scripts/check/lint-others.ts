/** Lints the workflows and the Python. Their tools do not come from npm or cargo, so `npm run lint` leaves them out. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { pythonWith } from "../python.ts";
import { BuildError, run } from "../shell.ts";
import { CACHE } from "../toolchain.ts";

function actionlint(): string {
  const onPath = which.sync("actionlint", { nothrow: true });
  const folder = join(CACHE, "actionlint");
  const cached = join(folder, "bin", "actionlint");
  if (onPath || existsSync(cached)) return onPath ?? cached;
  if (!which.sync("micromamba", { nothrow: true }))
    throw new BuildError("Install actionlint, or micromamba to fetch it.");
  run("micromamba", "create", "--quiet", "--yes", "--prefix", folder, "--channel", "conda-forge", "actionlint=1.7");
  return cached;
}

run(actionlint());
const python = pythonWith("lint", "ruff==0.17.8", "mypy==2.5.0", "numpy==2.4.6", "pillow==13.0.0");
run(python, "-m", "ruff", "check", "--no-cache");
run(python, "-m", "ruff", "format", "--check", "--no-cache");
run(python, "-m", "mypy", "--cache-dir", join(CACHE, "mypy"));
