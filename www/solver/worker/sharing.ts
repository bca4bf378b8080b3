/** The two ends of a split proof, or of a class: the worker that has the work lends shares, and others search them. */
import { __ShareSearch, importTables, plan } from "../../../pkg/tilestar.js";
import type { Jobs, Loan } from "../protocol.ts";
import type { Shift } from "./jobs.ts";
import { cache, kept } from "./solve.ts";

export async function lend({ key, report }: Jobs["lend"]["input"], shift: Shift<"lend">): Promise<Loan | undefined> {
  const lender = () => kept.get(key)?.search ?? kept.get(key)?.marking;
  if (report) lender()?.__settleShare(report);
  do {
    const [share, search] = [lender()?.__lendShare(), kept.get(key)?.search];
    if (share) return { share, tables: search?.result().tables === "large" ? search.__largeTables() : undefined };
  } while (kept.has(key) && (await shift.pause(() => undefined)));
  return undefined;
}

/** By name, so that the helpers of several proofs use one copy. */
const taken = new Map<string, Promise<boolean>>();

/** The store is tried first, since the lender can answer nothing while it copies its tables out. */
async function takeTables(name: string, shift: Shift<"help">): Promise<boolean> {
  if (await cache.load(name)) return true;
  const bytes = await shift.call("exportTables", name);
  return bytes !== undefined && importTables(name, bytes);
}

export async function help({ request, tables }: Jobs["help"]["input"], shift: Shift<"help">): Promise<undefined> {
  const { key } = request;
  // When every other worker is busy, this job may come to the lender's own.
  if (kept.has(key)) return;
  if (tables) {
    shift.retire();
    taken.set(tables, taken.get(tables) ?? takeTables(tables, shift));
    if (!(await taken.get(tables))) return;
  }
  const { start, goal } = plan(request.start, request.goal, request.algo, request.alpha, request.options);
  const search = new __ShareSearch(start, goal);
  return searchShares(search, key, shift, tables).finally(() => search.free());
}

/** Works through the shares that are lent under `key`, for as long as they need these `tables`. */
export async function searchShares(
  search: Pick<__ShareSearch, "take" | "advance">,
  key: number,
  shift: Pick<Shift<"help">, "call" | "pause" | "sliceMs">,
  tables?: string,
): Promise<undefined> {
  const borrow = (report?: Float64Array): Promise<Loan | undefined> => shift.call("lend", { key, report });
  // One is always waiting, so that no time is lost between shares.
  const loans = [borrow(), borrow()];
  for (let loan = await loans.shift(); loan && loan.tables === tables; loan = await loans.shift()) {
    search.take(loan.share);
    let report: Float64Array | undefined;
    while (!report && (await shift.pause(() => undefined))) report = search.advance(shift.sliceMs());
    if (!report) return;
    loans.push(borrow(report));
  }
}
