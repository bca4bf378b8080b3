/** The npm package's `embed.js`. The screens come first, so that the element never finds one missing. */
import "./screens.ts";

export * from "./embed.ts";
