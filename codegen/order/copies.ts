// Copy propagation. Lowering gives a name to each array that it loops over and to each argument of
// a callback. Where the original cannot change meanwhile, the sketch reads the original instead:
//
//     const array = rocks; for (…) { const r = array[i]; const rock = r; … }
import { NO_EFFECT, both, type Effect } from "../analysis/effects.ts";
import type { Expr, Program, Stmt, Variable } from "../ir/nodes.ts";
import type { Type } from "../ir/types.ts";
import { walkProgram } from "../ir/walk.ts";
import type { Sequencer } from "./sequencer.ts";

export function assignedVariables(program: Program): Set<Variable> {
  const assigned = new Set<Variable>();
  const expression = ({ kind, operands: [place] }: Expr): void => {
    if (kind === "assign" && place.kind === "variable") assigned.add(place.variable);
  };
  walkProgram(program, { expression });
  return assigned;
}

function isHeldAlike(a: Type, b: Type): boolean {
  return a.kind === b.kind && (a.kind !== "object" || b.kind !== "object" || a.struct === b.struct);
}

/** The variable that a declaration only gives a second name, if the compiler made up either. */
function copiedBy(s: Sequencer, statement: Stmt): Variable | undefined {
  if (statement.kind !== "declare" || statement.value?.kind !== "variable") return undefined;
  const [copy, original] = [statement.variable, statement.value.variable];
  const { assigned, signedness } = s.whole;
  const isPlain = copy.owner && !copy.slot.declared && !assigned.has(copy) && !s.shared.has(copy);
  const isAlike =
    isHeldAlike(copy.slot.type, original.slot.type) &&
    signedness.holdsUnsigned(copy.slot) === signedness.holdsUnsigned(original.slot);
  return isPlain && isAlike && (copy.synthetic || original.synthetic) ? original : undefined;
}

/** The statements without their needless copies. `result` is evaluated after them, in their scope. */
export function withoutCopies(
  s: Sequencer,
  statements: readonly Stmt[],
  result?: Expr,
): readonly Stmt[] {
  if (!statements.some((each) => copiedBy(s, each))) return statements;
  const { effects } = s;
  const later: Effect[] = [];
  let sum = result ? effects.of(result) : NO_EFFECT;
  for (let at = statements.length - 1; at >= 0; at--) {
    later[at] = sum;
    sum = both(sum, effects.ofStatements([statements[at]]));
  }
  return statements.filter((each, at) => {
    if (each.kind !== "declare" || !copiedBy(s, each)) return true;
    const original = s.originalOf(each.value as Expr & { kind: "variable" });
    if ((later[at].writes & effects.locationOf(original)) !== 0n) return true;
    s.originals.set(each.variable, original.variable);
    return false;
  });
}
