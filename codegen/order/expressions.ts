import { both, conflict, NO_EFFECT } from "../analysis/effects.ts";
import { fixedLength } from "../analysis/references.ts";
import { assign, conditional, declare, evaluate, literal } from "../ir/build.ts";
import { operation, read, truthy, zeroOf } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Assignment, Expr, Place, Stmt } from "../ir/nodes.ts";
import { isReference } from "../ir/types.ts";
import { isPlace, isTypedElement, slotOf } from "../ir/walk.ts";
import type { Sequencer } from "./sequencer.ts";
import { orderStatements } from "./statements.ts";
import { placeAllocation } from "./storage.ts";

/**
 * An expression whose operands C++ may evaluate in any order. Whatever has to run earlier goes to
 * `s.out`, and nothing does unless the order could show.
 */
export function order(s: Sequencer, expression: Expr): Expr {
  const { operands } = expression;
  if (constantValue(expression) !== undefined) return { ...expression };
  switch (expression.kind) {
    case "allocate":
      return placeAllocation(s, expression);
    case "sequence":
      orderStatements(s, expression.statements);
      return order(s, operands[0]);
    case "current":
      return { ...expression, place: s.settled.get(expression.place)! };
    case "assign":
      return orderUsedAssignment(s, expression);
    case "conditional":
      return orderConditional(s, expression);
    case "fallback":
      return orderFallback(s, expression);
    case "length":
      return orderLength(s, expression);
    case "operation":
      if (expression.operator === "&&" || expression.operator === "||")
        return orderLogical(s, expression);
      if (isNullTest(expression)) return orderNullTest(s, expression);
  }
  return {
    ...expression,
    operands: orderOperands(s, operands, [], (each) => mustSpill(s, expression, each)),
  };
}

function mustSpill(s: Sequencer, parent: Expr, operand: Expr): boolean {
  if (isPlace(parent)) return (s.effects.of(operand).stores & s.effects.locationOf(parent)) !== 0n;
  // The C++ for a view may mention each part twice.
  if (parent.kind === "view") return !isSimple(operand);
  // The C++ may mention such an array twice: for its address and for its length.
  const takesLength =
    (parent.kind === "facade" && parent.binding.template.includes(".length")) ||
    parent.kind === "fill" ||
    parent.kind === "copy";
  return (
    takesLength &&
    operand.type.kind === "array" &&
    fixedLength(operand) === undefined &&
    !isSimple(operand)
  );
}

/** Cheap to evaluate twice, and with the same result. */
function isSimple(value: Expr): boolean {
  const isPure = value.kind === "facade" && value.binding.effect === "pure";
  const isSum = value.kind === "operation" && ["+", "-", "*"].includes(value.operator);
  const isPlain = isPlace(value) || ["literal", "function", "view"].includes(value.kind);
  return (isPlain || isPure || isSum) && value.operands.every(isSimple);
}

/** `then` is evaluated after the operands, by the caller. */
function orderOperands(
  s: Sequencer,
  operands: Expr[],
  then: Expr[],
  spills: (operand: Expr) => boolean,
): Expr[] {
  const all = [...operands, ...then];
  const later = all.map(() => NO_EFFECT);
  for (let at = all.length - 2; at >= 0; at--)
    later[at] = both(later[at + 1], s.effects.of(all[at + 1]));
  return operands.map((operand, at) => {
    const rest = order(s, operand);
    return conflict(s.effects.of(rest), later[at]) || spills(rest) ? s.spill(rest) : rest;
  });
}

function settleTarget(s: Sequencer, assignment: Assignment): Place {
  const [place, value] = assignment.operands as [Place, Expr];
  const spills = (part: Expr): boolean =>
    mustSpill(s, place, part) || (!!assignment.compound && s.changesState(part));
  const settled = { ...place, operands: orderOperands(s, place.operands, [value], spills) };
  s.settled.set(place, settled);
  return settled;
}

function orderAssignment(s: Sequencer, assignment: Assignment): Assignment {
  const place = settleTarget(s, assignment);
  const value = order(s, assignment.operands[1]);
  const racesStore = (s.effects.of(value).stores & s.effects.locationOf(place)) !== 0n;
  return { ...assignment, operands: [place, racesStore ? s.spill(value) : value] };
}

/** In C++ an assignment yields what was stored, which for a typed array is not JavaScript's value. */
function orderUsedAssignment(s: Sequencer, assignment: Assignment): Expr {
  const [target, given] = assignment.operands;
  const isScalar = target.type.kind === "int" || target.type.kind === "bool";
  if (isScalar && !isTypedElement(target)) return orderAssignment(s, assignment);
  const place = settleTarget(s, assignment);
  const old = assignment.step === "postfix" ? s.spill(place) : undefined;
  const value = order(s, given);
  const kept = old || constantValue(value) !== undefined ? value : s.spill(value);
  s.out.push(evaluate({ ...assignment, operands: [place, kept] }));
  return old ?? { ...kept };
}

function orderConditional(s: Sequencer, expression: Expr): Expr {
  const test = order(s, expression.operands[0]);
  const [[then, yes], [otherwise, no]] = expression.operands
    .slice(1)
    .map((each) => s.branch(() => order(s, each)));
  if (then.length + otherwise.length === 0) return { ...expression, operands: [test, yes, no] };
  const result = { ...s.variableFor(expression, "chosen"), isConst: false };
  const choose = (value: Expr): Stmt => evaluate(assign(read(result), value));
  s.out.push(declare(result), {
    kind: "if",
    test,
    then: [...then, choose(yes)],
    otherwise: [...otherwise, choose(no)],
  });
  return read(result);
}

function orderLogical(s: Sequencer, expression: Expr & { operator: string }): Expr {
  const left = order(s, expression.operands[0]);
  const [statements, right] = s.branch(() => order(s, expression.operands[1]));
  if (statements.length === 0) return { ...expression, operands: [left, right] };
  const result = { ...s.variableFor(expression, "holds"), isConst: false };
  const test = expression.operator === "&&" ? read(result) : operation("!", [read(result)]);
  const then = [...statements, evaluate(assign(read(result), right))];
  s.out.push(declare(result, left), { kind: "if", test, then, otherwise: [] });
  return read(result);
}

function orderFallback(s: Sequencer, expression: Expr & { operator: string }): Expr {
  const { type, operator } = expression;
  const [left, right] = expression.operands;
  const choose = (test: Expr, yes: Expr, no: Expr): Expr =>
    order(s, { ...conditional(truthy(test), yes, no), type });
  if (operator === "&&") return choose(left, right, zeroOf(type));
  const canBeNull = isReference(type) || type.kind === "function" || type.kind === "null";
  const first = order(s, left);
  if (operator === "??" && !canBeNull) return first;
  const kept = isSimple(first) ? first : s.spill(first);
  return choose(kept, kept, right);
}

function orderLength(s: Sequencer, expression: Expr): Expr {
  const [array] = expression.operands;
  const length = fixedLength(array);
  if (length === undefined || isSimple(array))
    return { ...expression, operands: [order(s, array)] };
  discard(s, array);
  return literal(length);
}

/** C++ warns when an address that cannot be null is tested. */
function isNeverNull(value: Expr): boolean {
  const isSelf = value.kind === "variable" && value.variable.name === "this";
  return (
    value.kind === "allocate" ||
    value.kind === "function" ||
    isSelf ||
    (isPlace(value) && !!slotOf(value).owns)
  );
}

function isNullTest({ operator, operands }: Expr & { operator: string }): boolean {
  const hasNull = operands.some((each) => each.kind === "literal" && each.value === null);
  return (operator === "truthy" || hasNull) && operands.some(isNeverNull);
}

function orderNullTest(s: Sequencer, { operator, operands }: Expr & { operator: string }): Expr {
  for (const each of operands) discard(s, each);
  return literal(operator !== "===");
}

/** Emits an expression for its effects alone. */
export function discard(s: Sequencer, expression: Expr): void {
  const { operands } = expression;
  const branch = (value: Expr): Stmt[] => s.branch(() => discard(s, value))[0];
  const emitIf = (test: Expr, then: Expr, otherwise?: Expr): void =>
    void s.out.push({
      kind: "if",
      test: order(s, test),
      then: branch(then),
      otherwise: otherwise ? branch(otherwise) : [],
    });
  const operator = "operator" in expression ? expression.operator : undefined;

  if (expression.kind === "assign") {
    const isFirstValue = slotOf(operands[0] as Place).owns;
    if (isFirstValue)
      placeAllocation(s, operands[1] as Expr & { kind: "allocate" }, operands[0] as Place);
    else s.out.push(evaluate(orderAssignment(s, expression)));
  } else if (expression.kind === "sequence") {
    orderStatements(s, expression.statements);
    discard(s, operands[0]);
  } else if (expression.kind === "conditional") {
    emitIf(operands[0], operands[1], operands[2]);
  } else if (operator === "&&" || operator === "||") {
    const test = truthy(operands[0]);
    emitIf(operator === "&&" ? test : operation("!", [test]), operands[1]);
  } else if (operator === "??") {
    const canBeNull = isReference(expression.type) || expression.type.kind === "function";
    if (canBeNull) emitIf(operation("!", [truthy(operands[0])]), operands[1]);
    else discard(s, operands[0]);
  } else if (expression.kind === "allocate") {
    if (s.changesState(expression)) order(s, expression);
  } else if (acts(expression)) {
    s.out.push(evaluate(order(s, expression)));
  } else {
    for (const each of operands) discard(s, each);
  }
}

function acts(expression: Expr): boolean {
  if (expression.kind === "facade") return expression.binding.effect === "writes";
  return ["call", "callValue", "fill", "copy"].includes(expression.kind);
}
