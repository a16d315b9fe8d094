import { INCLUDE_SUPPORT, type GeneratedSketch } from "../../common/sketch.ts";
import type { Analysed } from "../analysis/index.ts";
import type { Fn } from "../ir/nodes.ts";
import { isTrivia } from "../ir/statements.ts";
import type { PoolPlan } from "../pool/index.ts";
import { printSketch } from "../print/statements.ts";
import { BLANK, comment, type CStmt } from "../print/tree.ts";
import { defineReached } from "./definitions.ts";
import { Emitter } from "./emitter.ts";
import { entriesOf, Layout } from "./layout.ts";
import { chooseNames } from "./naming.ts";
import { collection, poolDeclarations } from "./pool.ts";
import type { LineFinder } from "./positions.ts";
import { supportFor, supportHeader, type Support } from "./support.ts";
import { WRITERS } from "./values.ts";

const BANNER_WIDTH = 96;

const verbatim = (text: string): CStmt => ({ kind: "verbatim", text });

/** The `.ino` file and its header, for a program whose order of evaluation C++ can keep. */
export function writeSketch(
  analysed: Analysed,
  pool: PoolPlan | undefined,
  lineOf: LineFinder,
): GeneratedSketch {
  const cx = new Emitter(analysed, pool, WRITERS, lineOf);
  const { modules, entry, bodies } = cx.program;
  const starts = modules
    .map(({ start }) => start)
    .filter((fn) => !(bodies.get(fn) ?? []).every(isTrivia));
  const exported = Object.entries(entry).flatMap(([role, fn]) => (fn ? [{ role, fn }] : []));
  const definitions = defineReached(cx, [...starts, ...exported.map(({ fn }) => fn)]);
  const entries = modules.map(entriesOf);
  const fixed = exported.filter(({ role, fn }) => role === fn.name).map(({ fn }) => cx.nameOf(fn));
  chooseNames(cx, definitions, entries.flat(), fixed);
  const layout = new Layout(cx, definitions, entries.flat());
  const sections = modules.flatMap(({ path }, at) => section(path, layout.arrange(entries[at])));

  sections.push(...section("Methods that the types call for", layout.remaining()));
  sections.push(...section("The pool", poolDeclarations(cx, definitions)));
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
    ...entryPoints(cx, starts, support),
  ]);
  return { ...printed, header: supportHeader(support) };
}

function section(title: string, body: CStmt[]): CStmt[] {
  if (body.length === 0) return [];
  return [BLANK, comment(`=== ${title} `.padEnd(BANNER_WIDTH, "=")), BLANK, ...body, BLANK];
}

/** Arduino's preprocessor rewrites global functions, so there are only these two. */
function entryPoints(cx: Emitter, starts: Fn[], support: Support): CStmt[] {
  const { entry } = cx.program;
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
    ...[starts, entry.setup ? [entry.setup] : []].flatMap((fns) =>
      fns.length > 0 ? [...calls(...fns), ...collection(cx, "collectAll")] : [],
    ),
  ];
  const hook = "game::gbts::beforeLoop";
  const loop = [
    "game::gbts::nextFrame();",
    ...(entry.receive ? [`if (${hook}) ${hook}(${nameOf(entry.receive)});`] : []),
    ...calls(entry.loop),
    ...qualified(support.frameEnd),
    ...collection(cx, "collectBetweenFrames"),
  ];
  return [define("setup", setup), BLANK, define("loop", loop)];
}
