import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Expr, Fn, Program } from "../ir/nodes.ts";
import { root, type Slot, type Struct } from "../ir/types.ts";
import { alternativesOf, sourceSlot, settle, walk } from "../ir/walk.ts";
import type { Flow } from "./flows.ts";

/** The class that made an object, or null for a literal. */
type Maker = Struct | null;

/**
 * Objects of several classes can meet in one variable, but none records its class. This refuses
 * each use of a member that would need to know it.
 */
export function checkDispatch(program: Program, allFlows: Flow[], found: Diagnostics): void {
  const makers = new Map<Slot, Set<Maker>>();
  const makersOf = (object: Expr): Maker[] =>
    alternativesOf(object).flatMap((each) => {
      if (each.kind === "allocate") return [each.form === "instance" ? each.init.struct! : null];
      return [...(makers.get(sourceSlot(each)!) ?? [])];
    });
  const spread = ({ slot, value }: Flow): boolean => {
    const known = makers.get(slot) ?? new Set();
    const before = known.size;
    makersOf(value).forEach((maker) => known.add(maker));
    makers.set(slot, known);
    return known.size > before;
  };
  const flows = allFlows.filter(
    ({ slot: { type } }) => type.kind === "object" && root(type.struct).class,
  );
  settle(flows, spread);

  const check = (use: Expr, fn: Fn): void => {
    if (use.kind !== "field" && !(use.kind === "call" && use.fn.struct)) return;
    const [object] = use.operands;
    // `this` is of another class only if some call is wrong, and that call is reported.
    const isThis = object.kind === "variable" && object.variable.name === "this";
    const stranger = (isThis ? [fn.struct!] : makersOf(object)).find((maker) =>
      use.kind === "field" ? maker?.class!.behaviours.has(use.name) : maker !== use.fn.struct,
    );
    if (stranger === undefined) return;
    const member = use.kind === "field" ? use.name : use.fn.name;
    const what = stranger ? `of class \`${stranger.class!.name}\`` : "an object literal";
    found.report(problems.dispatch(member, what), use.node ?? object.node);
  };
  for (const fn of program.functions) walk(fn.body, { expression: (use) => check(use, fn) });
}
