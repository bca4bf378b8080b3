import type { Jobs } from "../protocol.ts";

export async function range(): Promise<Jobs["range"]["output"]> {
  return undefined;
}
