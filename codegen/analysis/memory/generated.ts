import { assign, builtin, countingLoop, element, literal, read } from "../../ir/build.ts";
import { sequence, temporary } from "../../ir/build.ts";
import type { Allocation, Expr, Fn, Program, Stmt } from "../../ir/nodes.ts";
import { declare, evaluate, walk } from "../../ir/statements.ts";
import { isAddress } from "../../ir/types.ts";
import { builtinOf, transformed } from "../../ir/walk.ts";
import type { CallGraph } from "../calls.ts";

/** So few elements leave too little garbage to matter. */
const MOST_WITHOUT_LOOP = 4;

function expressionsIn(statements: readonly Stmt[]): Expr[] {
  const all: Expr[] = [];
  walk(statements, { expression: (each) => void all.push(each) });
  return all;
}

const makes = (use: Expr): boolean => use.kind === "builtin" && !!builtinOf(use).makes;

/**
 * A `map` of a fixed length is one allocation, with room for what each element is made of. Only a
 * loop frees garbage as it goes, so one whose callback takes from the pool becomes a loop:
 *
 *     const grid = LEVEL.map((row) => row.split("").map(toTile));
 */
export function withLoopsForGarbage(program: Program, calls: CallGraph): Program {
  const uses = new Map([...program.bodies].map(([fn, body]) => [fn, expressionsIn(body)]));
  const makers = new Set([...uses.keys()].filter((fn) => uses.get(fn)!.some(makes)));
  if (makers.size === 0) return program;
  // A function that returns no reference frees its own garbage.
  const mayLeave = (fn: Fn): boolean =>
    (fn.role === "constructor" || isAddress(fn.signature.result.type)) &&
    [fn, ...calls.reachedFrom(fn)].some((each) => makers.has(each));
  const needsLoop = (use: Expr): use is Generated =>
    use.kind === "allocate" &&
    use.form === "generated" &&
    use.length > MOST_WITHOUT_LOOP &&
    !!use.origin?.sizedBy &&
    expressionsIn(use.operands.map(evaluate)).some(
      (each) => makes(each) || calls.calledBy(each).some(mayLeave),
    );

  const bodies = new Map(program.bodies);
  for (const [fn, all] of uses) {
    if (!all.some(needsLoop)) continue;
    const lists = all.filter((each) => each.kind === "builtin" && each.name === "listOf");
    const listed = lists.map((each) => "origin" in each && each.origin);
    const change = (use: Expr): Expr =>
      needsLoop(use) ? asLoop(use, fn, listed.includes(use.origin)) : use;
    bodies.set(fn, transformed(bodies.get(fn)!, change));
  }
  return { ...program, bodies };
}

type Generated = Allocation & { form: "generated" };

/** `isListed`: a list takes the array over, so it is made in the pool. */
function asLoop(made: Generated, fn: Fn, isListed: boolean): Expr {
  const { type, index, origin, node, operands } = made;
  const count = literal(made.length);
  const blank: Expr = isListed
    ? builtin("newArray", [count], type, { origin, node })
    : { ...made, form: "zeros", operands: [] };
  const array = temporary("array", blank, fn);
  const store = evaluate(assign(element(read(array), read(index)), operands[0]));
  return sequence(
    [declare(array, blank), countingLoop(index, count, [store], origin!.node)],
    read(array),
  );
}
