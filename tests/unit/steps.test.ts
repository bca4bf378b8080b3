/** Step through's panels, against each other, the solver, and a reader who follows the pseudocode. */
import { cross, range } from "d3-array";
import { csvParse } from "d3-dsv";
import { describe, expect, test } from "vitest";
import { boardText } from "../../www/board/board.ts";
import { describeSearch, searchOf } from "../../www/setup/description.ts";
import { wrap } from "../../www/ui/wrap.ts";
import { isWhole } from "../../www/views/steps/lesson.ts";
import { Quiz } from "../../www/views/steps/quiz.ts";
import { lessonOf } from "../../www/views/steps/recording.ts";
import { outlineSheets, printedSheets, toSvg, treeSheets } from "../../www/views/steps/tree/key.ts";
import { Interpreter } from "./interpreter.ts";
import { plan, solve, trace } from "./support.ts";

const EXAMPLE = ["283164705", "snail"];
const HARDER = ["405231678", "blank-first"];
const HOMEWORK = { heuristic: "misplaced", moveOrder: "UDLR", tieBreak: "fifo" };

function record(boards, algo, { alpha = 1, cap = 20_000, hidden = {}, ...options } = {}) {
  const call = [...boards, algo, alpha, options];
  const { trace: recorded, csv } = trace(cap, ...call);
  return { ...lessonOf(recorded, searchOf(plan(...call), options), hidden), call, rows: csvParse(csv) };
}

const FATE_WORDS = {
  enqueued: /joins the frontier/,
  improved: /(replaces that node on|returns to) the frontier/,
  duplicate: /dropped/,
  "over-bound": /over the bound, so it is cut off/,
  "at-bound": /at the bound, so it goes no deeper/,
};
const MOVE_WORDS = { U: "up", D: "down", L: "left", R: "right" };

/** Checks every panel at every step against the reader. */
function expectAgreement(lesson): void {
  const { timeline, pseudocode, rows } = lesson;
  const { nodes, length, search, trace: recorded } = timeline;
  const estimates = new Map(nodes.map(({ board, h }) => [String(board.tiles), h]));
  const complete = isWhole(timeline, length);
  const reader = new Interpreter(
    pseudocode.map(({ text }) => text),
    { ...search, h: (tiles) => estimates.get(String(tiles)), most: { nodes: nodes.length, expansions: length } },
  );
  const idOf = new Map(reader.nodes.map((node, id) => [node, id]));
  const deepens = recorded.passes.length > 0;

  expect(
    reader.nodes.map((node) => [node.tiles, idOf.get(node.parent), node.g, reader.f(node), node.born]).join("\n"),
  ).toBe(nodes.map(({ board, parent, g, f, born }) => [board.tiles, parent, g, f, born]).join("\n"));
  expect(reader.expansions.map((node) => idOf.get(node))).toEqual(recorded.expansions.map(({ node }) => node));
  expect(reader.bounds).toEqual(recorded.passes.map(({ bound }) => bound));
  if (complete) expect(idOf.get(reader.outcome) ?? reader.outcome).toBe(recorded.goal ?? "failure");
  if (!recorded.truncated) expect(solve(...lesson.call).stats).toMatchObject(timeline.countsAt(length));

  for (const step of range(length + 1)) {
    const [table, { choice, children, ending }, roles] = [
      lesson.tableAt(step),
      lesson.narrate(step),
      lesson.rolesAt(step),
    ];
    const inState = (...states) =>
      range(...timeline.spanAt(step)).filter((id) => states.includes(timeline.stateAt(id, step)));
    const born = reader.nodes.filter((node) => node.parent && node.born === step);
    const solved = timeline.isSolvedAt(step);

    // The sentences.
    if (step > 0) expect(choice).toContain(`${rows[step - 1].board} is expanded because`);
    const told = born.map((node, index) => {
      const words =
        node === reader.outcome && node.fate === undefined ? /the goal/ : (FATE_WORDS[node.fate] ?? /expanded next/);
      return words.test(children[index]) && children[index].includes(`Blank ${MOVE_WORDS[node.move]}:`);
    });
    expect(told, children.join(" ")).toEqual(children.map(() => true));
    const rises = deepens && step < length && rows[step].iteration !== (rows[step - 1]?.iteration ?? "1");
    if (rises) expect(ending).toContain(`to ${rows[step].bound},`);
    else expect(ending !== undefined).toBe(step === length);

    // The tree and the counts against the table.
    const waiting = deepens ? inState("on-path", "next") : inState("frontier");
    const drawnAs = (id) => timeline.stateAt(id, step);
    expect(waiting).toEqual(table.ids.filter((id) => !["path", "current"].includes(drawnAs(id))).sort((a, b) => a - b));
    expect(inState("current")).toEqual(
      step > 0 && drawnAs(timeline.currentAt(step)) !== "path" ? [timeline.currentAt(step)] : [],
    );
    expect(inState("path")).toHaveLength(solved ? nodes[recorded.goal].g + 1 : 0);
    expect(table.counts).toMatchObject({
      Expanded: step,
      Generated: reader.nodes.filter((node) => node.parent && node.born <= step).length,
      ...(!deepens && step > 0 && { Frontier: Number(rows[step - 1].frontier) }),
    });
    if (!isWhole(timeline, step)) continue;

    // The table and the lit lines against the reader. It sorts its frontier only when it next takes from it.
    const kept = reader.kept[step];
    const inOrder = deepens || step < length ? (ids) => ids : (ids) => ids.toSorted();
    expect(inOrder(table.ids)).toEqual(inOrder(kept.map(({ node }) => idOf.get(node))));
    if (deepens) expect(table.ids.map(table.last.cell)).toEqual(kept.map(({ untried }) => untried?.join(" ") || "–"));
    const lit = pseudocode.filter(({ role }) => roles.has(role)).map(({ text }) => text);
    expect(lit).toEqual(pseudocode.filter((_, line) => reader.acted[step].has(line)).map(({ text }) => text));

    // The quiz.
    const question = lesson.questionAt(step);
    if (!question) continue;
    const right = question.choices.filter((option) => option.right);
    expect(right).toHaveLength(1);
    expect(new Set(question.choices.map(({ text }) => text)).size).toBe(question.choices.length);
    const following = reader.expansions[step + 1] ?? reader.outcome;
    if (rises) expect(right[0].text).toBe(rows[step].bound);
    else if (deepens) expect(right[0].board?.tiles).toEqual(following.parent ? following.tiles : undefined);
    else if (right[0].board) expect(right[0].board.tiles).toEqual(reader.expansions[step].tiles);
    else expect(Number(right[0].text)).toBe(Number(rows[step].frontier));
  }
}

describe("the panels agree, and the pseudocode gives the trace", { timeout: 60_000 }, () => {
  const CONVENTIONS = cross(
    ["keep-cheapest", "keep-first", "skip-parent", "allow"],
    ["on-removal", "on-generation"],
    ["low-h", "fifo", "lifo"],
  ).map(([duplicates, goalTest, tieBreak]) => ({ duplicates, goalTest, tieBreak }));
  const PRESETS = ["columbia", "princeton", "korf"].map((preset) => ({ preset }));
  const BOARDS = [EXAMPLE, HARDER, ["123405786", null], ["4 1 2/5 0 3", null], ["3 1/2 0", null], ["123456780", null]];

  test.each(["bfs", "dfs", "ids", "ucs", "greedy", "astar", "idastar"])("%s", (algo) => {
    let seed = 1;
    const pick = (values) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return values[seed % values.length];
    };
    // Every set of conventions meets several seeded draws of the other options.
    for (const [conventions] of cross([...CONVENTIONS, ...PRESETS], range(4))) {
      const boards = pick(BOARDS);
      const options = {
        ...conventions,
        cap: 110,
        alpha: pick([1, 1, 0, 0.5, 1.333, 1.5, algo === "idastar" ? 1.9 : 2]),
        heuristic: pick(["manhattan", "misplaced", "euclidean", "linear-conflict", "pattern-database"]),
        moveOrder: pick([undefined, "UDLR", "RDLU", "DLUR"]),
        depthLimit: pick([undefined, undefined, 0, 2, 3, 6]),
        boundStep: pick([undefined, undefined, 0.5, 3]),
        maxNodes: pick([undefined, undefined, undefined, 1, 7, 30]),
      };
      expect(() => expectAgreement(record(boards, algo, options)), JSON.stringify([boards, options])).not.toThrow();
    }
  });

  // A cheaper path to an expanded board comes up only in a longer search.
  test.each([
    ["greedy", { heuristic: "misplaced" }, "never reopens"],
    ["astar", { heuristic: "misplaced", alpha: 1.8 }, "never reopens"],
    ["astar", { heuristic: "misplaced", alpha: 1.8, preset: "columbia" }, "the first path to a board is kept"],
    ["dfs", { duplicates: "keep-cheapest", depthLimit: 9 }, "returns to the frontier"],
  ])("%s with %o meets a cheaper path", (algo, options, words) => {
    const lesson = record(HARDER, algo, { ...options, cap: 700 });
    expectAgreement(lesson);
    expect(
      range(lesson.timeline.length)
        .flatMap((step) => lesson.narrate(step).children)
        .join(),
    ).toContain(words);
  });

  test("a wrong line is noticed", () => {
    const lesson = record(HARDER, "greedy", { heuristic: "misplaced", cap: 700 });
    const miswrite = (line) => ({ ...line, text: line.text.replace(" and not yet expanded", ", even if expanded") });
    expect(() => expectAgreement({ ...lesson, pseudocode: lesson.pseudocode.map(miswrite) })).toThrow();
  });

  test("an unsolvable board has no steps", () => {
    expect(record(["213456780", null], "idastar").timeline.nodes).toEqual([]);
  });
});

describe("the sentences", () => {
  test("name the rule that broke a tie, and what became of each child", () => {
    expect(record(EXAMPLE, "astar", HOMEWORK).narrate(3)).toEqual({
      choice: "2 0 3/1 8 4/7 6 5 is expanded because it ties at f = 5, and ties go to the oldest (FIFO).",
      children: [
        "Blank down: dropped, reached before with g = 1.",
        "Blank left: joins the frontier with f = 5.",
        "Blank right: joins the frontier with f = 7.",
      ],
    });
  });

  test("say what a node beat, and why a stack takes its children backwards", () => {
    expect(record(EXAMPLE, "astar", HOMEWORK).narrate(2).choice).toContain("4 against the runner-up’s 6");
    expect(record(EXAMPLE, "dfs", { depthLimit: 3 }).narrate(0).choice).toMatch(/in reverse.*LRUD/);
  });

  test("tell of nodes at the depth limit when they are removed", () => {
    const { narrate } = record(EXAMPLE, "dfs", { depthLimit: 3 });
    expect(narrate(4).choice).toMatch(/^The next 2 nodes are removed unexpanded, at the depth limit of 3\./);
  });

  test("say why the bound rises as it does, and which limit ends a search", () => {
    expect(record(HARDER, "idastar").narrate(8).ending).toMatch(/rises from \d+ to \d+, the least f that was cut off/);
    expect(record(HARDER, "idastar", { boundStep: 5 }).narrate(8).ending).toContain("by the bound step");
    expect(record(HARDER, "bfs", { maxNodes: 1 }).narrate(1).ending).toBe("The search stops here, at its node limit.");
  });
});

describe("the quiz", () => {
  const begin = () => Object.assign(new Quiz(), { on: true });

  test.each(["bfs", "dfs", "ids", "astar", "idastar"])("of %s keeps its answer in no one place", (algo) => {
    const [lesson, quiz] = [record(["867254301", null], algo, { cap: 400 }), begin()];
    const questions = range(100).flatMap((step) => quiz.questionAt(lesson, step) ?? []);
    for (const place of [0, 1, 2, -1, -2]) {
      expect(questions.filter(({ choices }) => choices.at(place)?.right).length).toBeLessThan(0.45 * questions.length);
    }
  });

  test("takes one answer for each question, and none for a step that has been seen", () => {
    const [lesson, quiz] = [record(EXAMPLE, "astar", HOMEWORK), begin()];
    const answer = (step, right) => {
      const question = quiz.questionAt(lesson, step);
      quiz.answer(
        step,
        question,
        question.choices.findIndex((choice) => choice.right === right),
      );
    };
    answer(1, false);
    answer(1, true);
    answer(2, true);
    answer(2, true);
    quiz.see(4);
    answer(3, true);
    expect(quiz.score).toEqual({ right: 1, asked: 2 });
  });

  test("counts in order, and gives the bound that a question rests on", () => {
    const { choices } = begin().questionAt(record(EXAMPLE, "astar"), 0);
    expect(choices.map(({ text }) => text).join("")).toBe("01234");
    for (const step of [3, 8]) expect(record(HARDER, "idastar").questionAt(step).text).toContain("bound 9");
  });
});

describe("an exercise", () => {
  test.each(["astar", "idastar", "ids", "bfs"])("that hides the solution of %s never shows the goal", (algo) => {
    const { timeline, narrate, questionAt } = record(EXAMPLE, algo, { hidden: { solution: true } });
    const shown = timeline.nodes.filter(({ born }) => born <= timeline.lastStep);
    expect(shown.map(({ board }) => boardText(board))).not.toContain("1 2 3/8 0 4/7 6 5");
    expect(narrate(timeline.lastStep).ending).toContain("hidden");
    expect(questionAt(timeline.lastStep)).toBeUndefined();
  });

  test.each(["astar", "idastar"])("that hides the counts of %s numbers no node", (algo) => {
    const { timeline, narrate, questionAt } = record(HARDER, algo, { hidden: { counts: true } });
    const said = range(timeline.length + 1).map((step) => [narrate(step), questionAt(step)]);
    expect(JSON.stringify(said)).not.toContain("#");
    expect(toSvg(treeSheets(timeline, timeline.length))).not.toMatch(/>#\d|expansion|Iteration/);
  });
});

describe("an answer key", () => {
  test.each([treeSheets, outlineSheets])("has every iteration with its bound, and names the search", (sheets) => {
    const { timeline } = record(EXAMPLE, "idastar", { ...HOMEWORK, boundStep: 1 });
    const words = toSvg(sheets(timeline, timeline.length)).replaceAll(/(<.*?>|\s)+/g, " ");
    expect(words.match(/Iteration \d, bound \d/g)).toEqual(["Iteration 1, bound 4", "Iteration 2, bound 5"]);
    expect(words).toContain(
      "IDA*, Misplaced tiles, f = g + h; move order UDLR; duplicates: Skip parent; goal test: On removal; bound step 1.",
    );
  });

  test("of a broad tree fits a page as an outline, and is printed so", () => {
    const { timeline } = record(EXAMPLE, "bfs");
    const sheets = outlineSheets(timeline, timeline.length);
    expect(sheets.map(({ width }) => width)).toEqual([680, 680]);
    expect(sheets[1].markup.match(/<text/g)).toHaveLength(timeline.nodes.length);
    expect(printedSheets(timeline, timeline.length)).toEqual(sheets);
  });

  test("says that it was capped", () => {
    const { timeline, rows } = record(HARDER, "bfs", { cap: 50 });
    expect(toSvg(outlineSheets(timeline, timeline.length))).toContain("capped");
    expect(rows.at(-1).ending).toBe("capped");
  });

  test("names only the conventions that apply, and wraps them without loss", () => {
    const words = describeSearch(record(EXAMPLE, "dfs", { depthLimit: 3, boundStep: 2 }).timeline.search);
    expect(words).toBe("Depth-first; move order LRUD; duplicates: Keep first; goal test: On removal; depth limit 3.");
    expect(wrap([words], 200).join(" ")).toBe(words);
  });
});
