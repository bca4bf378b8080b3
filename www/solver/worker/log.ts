import { __LogCheck as LogCheck } from "../../../pkg/tilestar.js";
import type { Jobs } from "../protocol.ts";
import type { Shift } from "./jobs.ts";

export async function log(
  { request, text }: Jobs["log"]["input"],
  shift: Shift<"log">,
): Promise<Jobs["log"]["output"]> {
  const check = new LogCheck(request.start, request.goal, text, request.algo, request.alpha, request.options);
  try {
    do {
      const until = performance.now() + shift.sliceMs();
      do {
        const verdict = check.advance();
        if (verdict) return verdict;
      } while (performance.now() < until);
    } while (await shift.pause(() => check.fraction()));
    return undefined;
  } finally {
    check.free();
  }
}
