import { assign, literal, not, read } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Allocation, Expr, Operation, Place, Stmt } from "../ir/nodes.ts";
import { declare, evaluate, when } from "../ir/statements.ts";
import { builtinOf } from "../ir/walk.ts";
import { orderAssignment, orderUsedAssignment } from "./assignments.ts";
import { isSimple, orderOperands } from "./operands.ts";
import type { Sequencer } from "./sequencer.ts";
import { placeAllocation } from "./storage.ts";

const isLogical = ({ operator }: Operation): boolean => operator === "&&" || operator === "||";

export function order(s: Sequencer, expression: Expr): Expr {
  if (constantValue(expression) !== undefined) return withOriginals(s, expression);
  if (expression.kind === "operation" && isLogical(expression)) return orderLogical(s, expression);
  switch (expression.kind) {
    case "allocate":
      return placeAllocation(s, expression);
    case "sequence":
      s.statements(expression.statements, expression.operands[0]);
      return order(s, expression.operands[0]);
    case "current":
      return { ...expression, place: s.targets.at(-1) ?? expression.place };
    case "assign":
      return orderUsedAssignment(s, expression);
    case "conditional":
      return orderConditional(s, expression);
    case "length":
      return orderLength(s, expression);
    case "variable":
      return s.originalOf(expression);
    case "literal":
    case "field":
    case "element":
    case "function":
    case "operation":
    case "call":
    case "callValue":
    case "callVirtual":
    case "facade":
    case "builtin":
    case "view":
    case "cast":
      return { ...expression, operands: orderOperands(s, expression) };
  }
}

/** A constant has no order to keep. */
function withOriginals(s: Sequencer, constant: Expr): Expr {
  if (constant.kind === "variable") return s.originalOf(constant);
  return { ...constant, operands: constant.operands.map((each) => withOriginals(s, each)) };
}

function orderConditional(s: Sequencer, expression: Expr): Expr {
  const test = order(s, expression.operands[0]);
  const [[then, yes], [otherwise, no]] = expression.operands
    .slice(1)
    .map((each) => s.branch(() => order(s, each)));
  const ordered = { ...expression, operands: [test, yes, no] };
  if (then.length + otherwise.length === 0) return ordered;
  const result = s.variableFor(ordered, "chosen", false);
  const choose = (value: Expr): Stmt => evaluate(assign(read(result), value));
  s.out.push(declare(result), when(test, [...then, choose(yes)], [...otherwise, choose(no)]));
  return read(result);
}

function orderLogical(s: Sequencer, expression: Operation): Expr {
  const left = order(s, expression.operands[0]);
  const [statements, right] = s.branch(() => order(s, expression.operands[1]));
  if (statements.length === 0) return { ...expression, operands: [left, right] };
  const result = s.variableFor(expression, "holds", false);
  const test = expression.operator === "&&" ? read(result) : not(read(result));
  s.out.push(
    declare(result, left),
    when(test, [...statements, evaluate(assign(read(result), right))]),
  );
  return read(result);
}

function orderLength(s: Sequencer, expression: Expr): Expr {
  const [array] = expression.operands;
  const length = s.memory.fixedLength(array);
  if (length === undefined || isSimple(array))
    return { ...expression, operands: [order(s, array)] };
  discard(s, array);
  return literal(length);
}

export function discard(s: Sequencer, expression: Expr): void {
  const { operands } = expression;
  const [first, second, third] = operands;
  const act = (): void => void s.out.push(evaluate(order(s, expression)));
  const passOver = (): void => operands.forEach((each) => discard(s, each));
  switch (expression.kind) {
    case "assign":
      if (s.memory.isOwner(first)) placeAllocation(s, second as Allocation, first as Place);
      else s.out.push(evaluate(orderAssignment(s, expression)));
      return;
    case "sequence":
      s.statements(expression.statements, expression.operands[0]);
      return discard(s, first);
    case "conditional":
      return discardIf(s, first, second, third);
    case "operation":
      if (!isLogical(expression)) return passOver();
      return discardIf(s, expression.operator === "&&" ? first : not(first), second);
    case "allocate":
      if (s.changesState(expression)) discardMade(s, order(s, expression));
      return;
    case "call":
    case "callValue":
    case "callVirtual":
      return act();
    case "facade":
      return expression.binding.effect === "writes" ? act() : passOver();
    case "builtin":
      return ["pure", "reads"].includes(builtinOf(expression).effect) ? passOver() : act();
    case "literal":
    case "variable":
    case "field":
    case "element":
    case "current":
    case "function":
    case "view":
    case "cast":
    case "length":
      return passOver();
  }
}

/** What goes to the pool as one expression has not yet evaluated its parts, or its constructor. */
function discardMade(s: Sequencer, made: Expr): void {
  if (made.kind !== "allocate") return;
  if (made.form === "instance") s.out.push(evaluate(made));
  else for (const part of made.operands) discard(s, part);
}

function discardIf(s: Sequencer, condition: Expr, yes: Expr, no?: Expr): void {
  const test = order(s, condition);
  const [then, otherwise] = [yes, no].map((value) => s.branch(() => value && discard(s, value))[0]);
  if (then.length + otherwise.length > 0 || s.changesState(test))
    s.out.push(when(test, then, otherwise));
}
