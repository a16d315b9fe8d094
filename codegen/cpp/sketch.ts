import { INCLUDE_SUPPORT, type GeneratedSketch } from "../../common/sketch.ts";
import type { CallGraph } from "../analysis/calls.ts";
import type { Ranges } from "../analysis/ranges.ts";
import type { Fn, Program } from "../ir/nodes.ts";
import { declarationsOf, isTrivia } from "../ir/walk.ts";
import { printSketch } from "../print/statements.ts";
import { BLANK, comment, type CStmt } from "../print/tree.ts";
import { defineReached } from "./definitions.ts";
import { Emitter } from "./emitter.ts";
import { entriesOf, Layout } from "./layout.ts";
import { chooseNames } from "./naming.ts";
import type { LineFinder } from "./positions.ts";
import { supportFor, supportHeader, type Support } from "./support.ts";

const BANNER_WIDTH = 96;

const verbatim = (text: string): CStmt => ({ kind: "verbatim", text });

/** The `.ino` file and its header, for a program whose order of evaluation C++ can keep. */
export function writeSketch(
  program: Program,
  ranges: Ranges,
  calls: CallGraph,
  lineOf: LineFinder,
): GeneratedSketch {
  const { modules, entry } = program;
  const cx = new Emitter(ranges, calls, lineOf);
  const starts = modules.map(({ start }) => start).filter(({ body }) => !body.every(isTrivia));
  const exported = Object.entries(entry).flatMap(([role, fn]) => (fn ? [{ role, fn }] : []));
  const definitions = defineReached(
    cx,
    [...starts, ...exported.map(({ fn }) => fn)],
    new Map(modules.flatMap(declarationsOf).map((each) => [each.variable, each])),
  );

  const entries = modules.map(entriesOf);
  const fixed = exported.filter(({ role, fn }) => role === fn.name).map(({ fn }) => cx.nameOf(fn));
  chooseNames(cx, definitions, entries.flat(), fixed);
  const layout = new Layout(cx, definitions, entries.flat());
  const sections = modules.flatMap(({ path }, at) => section(path, layout.arrange(entries[at])));

  const support = supportFor([
    ...cx.helpers,
    "waitForIdleButtons",
    "nextFrame",
    ...(entry.receive ? ["beforeLoop"] : []),
  ]);
  const printed = printSketch([
    comment("Written by gbts from the game's TypeScript. Edit that, and run `gbts build`."),
    BLANK,
    verbatim(`#include <Gamebuino-Meta.h>\n${INCLUDE_SUPPORT}\n\nnamespace game {`),
    ...sections,
    verbatim("}  // namespace game"),
    BLANK,
    ...entryPoints(cx, program, starts, support),
  ]);
  return { ...printed, header: supportHeader(support) };
}

function section(title: string, body: CStmt[]): CStmt[] {
  if (body.length === 0) return [];
  return [BLANK, comment(`=== ${title} `.padEnd(BANNER_WIDTH, "=")), BLANK, ...body, BLANK];
}

/** Arduino's preprocessor rewrites global functions, so there are only these two. */
function entryPoints(cx: Emitter, { entry }: Program, starts: Fn[], support: Support): CStmt[] {
  const nameOf = (fn: Fn): string => `game::${cx.nameOf(fn).text}`;
  const calls = (...fns: (Fn | undefined)[]): string[] =>
    fns.flatMap((fn) => (fn ? `${nameOf(fn)}();` : []));
  const qualified = (statements: string[]): string[] =>
    statements.map((each) => each.replaceAll("gbts::", "game::gbts::"));
  const define = (name: string, lines: string[]): CStmt => ({
    kind: "verbatim",
    text: `void ${name}() {\n${lines.map((line) => `  ${line}\n`).join("")}}`,
    defines: `::${name}`,
  });
  const setup = [
    "gb.begin();",
    "game::gbts::waitForIdleButtons();",
    "gb.frameCount = 0;",
    ...qualified(support.start),
    ...calls(...starts, entry.setup),
  ];
  const hook = "game::gbts::beforeLoop";
  const loop = [
    "game::gbts::nextFrame();",
    ...(entry.receive ? [`if (${hook}) ${hook}(${nameOf(entry.receive)});`] : []),
    ...calls(entry.loop),
    ...qualified(support.frameEnd),
  ];
  return [define("setup", setup), BLANK, define("loop", loop)];
}
