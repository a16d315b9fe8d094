import { poolLimit } from "../../common/console.ts";
import { WORD_BYTES } from "../../common/pool.ts";
import type { Analysed } from "../analysis/index.ts";
import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Fn } from "../ir/nodes.ts";

/** A default size is a multiple of this, so that most edits leave it alone. */
const STEP = 256;
/** For the frames of the support code, and of the initialisers of fields and parameters. */
const SPARE_STACK = 256;
/** The share of the free RAM that a game with recursion keeps for its stack. */
const RECURSION_SHARE = 1 / 4;

/** The bytes of the deepest chain of calls that enters no function twice, or a little more. */
function deepestStack({ program, calls, sizes }: Analysed): number {
  const depths = new Map<Fn, number>();
  const depthOf = (fn: Fn): number => {
    if (depths.has(fn)) return depths.get(fn)!;
    const ring = [fn, ...calls.reachedFrom(fn)].filter(
      (each, at) => at === 0 || (each !== fn && calls.reachedFrom(each).has(fn)),
    );
    const below = ring.flatMap((each) => [...calls.calleesOf(each)]);
    const own = ring.reduce((sum, each) => sum + sizes.frameOf(each), 0);
    const depth = own + Math.max(0, ...below.filter((each) => !ring.includes(each)).map(depthOf));
    for (const each of ring) depths.set(each, depth);
    return depth;
  };
  return [...program.bodies.keys()].reduce((most, fn) => Math.max(most, depthOf(fn)), 0);
}

/** The pool's bytes: those that the project sets, or else all the RAM that is left. */
export function poolBytes(
  analysed: Analysed,
  wanted: number | undefined,
  found: Diagnostics,
): number {
  const { program, calls, staticRam } = analysed;
  const stack = deepestStack(analysed) + SPARE_STACK;
  const limit = poolLimit(staticRam.bytes, stack);
  const recurses = [...program.bodies.keys()].some((fn) => calls.isRecursive(fn));
  const free = recurses ? limit * (1 - RECURSION_SHARE) : limit;
  const bytes = wanted ?? Math.max(STEP, free - (free % STEP));
  if (bytes > limit) found.add(problems.poolTooLarge(bytes, limit, staticRam.bytes, stack));
  return bytes - (bytes % WORD_BYTES);
}
