import { constantValue } from "../ir/constants.ts";
import type { Assignment, Expr, Place } from "../ir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { isTypedElement } from "../ir/walk.ts";
import { mustSpill, orderOperands } from "./operands.ts";
import type { Sequencer } from "./sequencer.ts";

function settleTarget(s: Sequencer, assignment: Assignment): Place {
  const [place, value] = assignment.operands as [Place, Expr];
  const spills = (part: Expr): boolean =>
    mustSpill(s, place, part) || (!!assignment.compound && s.changesState(part));
  return { ...place, operands: orderOperands(s, place, [value], spills) };
}

function orderValue(s: Sequencer, assignment: Assignment, place: Place): Expr {
  if (assignment.compound) s.targets.push(place);
  const value = s.order(assignment.operands[1]);
  if (assignment.compound) s.targets.pop();
  return value;
}

export function orderAssignment(s: Sequencer, assignment: Assignment): Assignment {
  const place = settleTarget(s, assignment);
  const value = orderValue(s, assignment, place);
  const { stores, writes } = s.effects.of(value);
  // C++ may take the element's address first, and it moves when the list grows.
  const movesPlace =
    place.kind === "element" && (writes & s.effects.lengthOf(place.operands[0])) !== 0n;
  const racesStore = (stores & s.effects.locationOf(place)) !== 0n;
  return { ...assignment, operands: [place, movesPlace || racesStore ? s.spill(value) : value] };
}

/** In C++ an assignment yields what was stored, which for a typed array is not JavaScript's value. */
export function orderUsedAssignment(s: Sequencer, assignment: Assignment): Expr {
  const [target] = assignment.operands;
  const isScalar = ["int", "bool", "double"].includes(target.type.kind);
  // An enum has no `++`.
  const stepsEnum = assignment.step && "enumeration" in target.type;
  if (isScalar && !stepsEnum && !isTypedElement(target)) return orderAssignment(s, assignment);
  const place = settleTarget(s, assignment);
  const old = assignment.step === "postfix" ? s.spill(place) : undefined;
  const value = orderValue(s, assignment, place);
  const kept = old || constantValue(value) !== undefined ? value : s.spill(value);
  s.out.push(evaluate({ ...assignment, operands: [place, kept] }));
  return old ?? { ...kept };
}
