import * as problems from "../diagnostics/catalog.ts";
import {
  conditional,
  fraction,
  literal,
  not,
  operation,
  sequence,
  test,
  zeroOf,
} from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { INT32 } from "../ir/integers.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { describe, DOUBLE, INT, isNumber, lineageOf, withAbsent } from "../ir/types.ts";
import type { Absent, Struct, Type } from "../ir/types.ts";
import { isTypedElement, nodeOf } from "../ir/walk.ts";
import { checked, type Context } from "./context.ts";

/** Evaluates one value for its effects and checks, and yields another. */
export function after(value: Expr, result: Expr): Expr {
  const isIdle = (value.kind === "literal" || value.kind === "variable") && !value.checks;
  return isIdle ? result : sequence([evaluate(value)], result);
}

const isRounding = (value: Expr): boolean =>
  value.kind === "operation" && /^(floor|ceil|trunc|round)$/.test(value.operator);

export function absentLiteral(value: null | undefined, type: Type): Expr {
  return type.absent ? { ...literal(value), type } : zeroOf(type);
}

function mayBe({ absent }: Type, which: Absent): boolean {
  return absent === which || absent === "both";
}

export function isAbsent(value: Expr): Expr {
  const { kind, absent } = value.type;
  if (kind === "never" || kind === "void") return after(value, literal(true));
  return absent ? test("isAbsent", value) : after(value, literal(false));
}

/** `value === null`, or `value === undefined`. */
export function isExactly(cx: Context, value: Expr, which: "null" | "undefined"): Expr {
  const { type } = value;
  if (type.kind === "void") return after(value, literal(which === "undefined"));
  if (type.absent !== "both")
    return mayBe(type, which) ? isAbsent(value) : after(value, literal(false));
  if (which === "null") return test("isNull", value);
  const out: Stmt[] = [];
  const kept = cx.briefly(value, "value", out);
  return sequence(out, test("&&", isAbsent(kept), not(test("isNull", kept))));
}

/** A value that is known to be neither null nor undefined. */
export function assumePresent(value: Expr): Expr {
  const { type } = value;
  if (type.kind === "optional") return operation("unwrap", [value], type.value.type);
  if (type.kind === "void") return after(value, zeroOf({ kind: "never" }));
  return type.absent ? { ...value, type: withAbsent(type, undefined) } : value;
}

/** The same, where the emulator has to make sure. */
export function present(cx: Context, value: Expr): Expr {
  if (!value.type.absent && value.type.kind !== "void") return value;
  // Using a missing object throws in JavaScript, so there the check only words the fault.
  const mayPassUnseen = value.type.kind === "optional" || value.type.kind === "string";
  const sure = assumePresent(
    mayPassUnseen ? cx.require(value, "present") : checked(value, "present"),
  );
  return sure.node ? sure : { ...sure, node: nodeOf(value) };
}

/** The absent value that `value` has, as one of another type. */
function absenceOf(cx: Context, value: Expr, to: Type): Expr {
  const [asNull, asUndefined] = [absentLiteral(null, to), absentLiteral(undefined, to)];
  const from = value.type.absent;
  if (from === "both" && to.absent === "both")
    return conditional(isExactly(cx, value, "null"), asNull, asUndefined, to);
  return after(value, (from === "both" ? to.absent : from) === "null" ? asNull : asUndefined);
}

/** Makes a value fit to be stored where the type is wanted. */
export function convert(cx: Context, value: Expr, to: Type): Expr {
  const from = value.type;
  if (from === to) return value;
  if (from.kind === "void" || from.kind === "never") return absenceOf(cx, value, to);
  if (to.kind === "never")
    return from.absent && to.absent ? absenceOf(cx, value, to) : after(value, zeroOf(to));
  if (from.absent && to.absent && !storesAbsenceAlike(from, to)) {
    const out: Stmt[] = [];
    const kept = cx.briefly(value, "value", out);
    const [absent, given] = [absenceOf(cx, kept, to), convert(cx, assumePresent(kept), to)];
    return sequence(out, conditional(isAbsent(kept), absent, given, to), nodeOf(value));
  }
  if (to.kind === "optional")
    return from.kind === "optional"
      ? { ...value, type: to }
      : operation("wrap", [convert(cx, value, to.value.type)], to);
  if (from.kind === "optional") return convert(cx, present(cx, value), to);
  if (to.kind === "double") return toDouble(cx, value);
  if (to.kind === "int") return toInteger(cx, value, "exact");
  if (to.kind === "libraryEnum" && from.kind !== "libraryEnum")
    return operation("toEnum", [toInteger(cx, value, "exact")], to, nodeOf(value));
  if (to.kind === "object" && from.kind === "object") return narrowedTo(value, to.struct);
  if (from.kind === to.kind) return value;
  return cx.report(problems.mixedKinds(describe(from), describe(to)), nodeOf(value));
}

function storesAbsenceAlike(from: Type, to: Type): boolean {
  if (from.kind === "optional" && to.kind === "optional") return from.value === to.value;
  // Where only null can occur it is 0, and where both can it is 1.
  return from.absent === to.absent || (from.absent !== "null" && to.absent !== "null");
}

/** An object as one of this struct. C++ makes it one of a base by itself. */
export function narrowedTo(object: Expr, struct: Struct): Expr {
  const { type } = object;
  const isBase =
    type.kind === "object" && (lineageOf(type.struct).includes(struct) || !!struct.library);
  return isBase ? object : castTo(object, struct);
}

function castTo(object: Expr, struct: Struct): Expr {
  return {
    kind: "cast",
    type: { kind: "object", struct, absent: object.type.absent },
    operands: [object],
  };
}

/** For the arms of a conditional and the sides of a comparison, which C++ needs to be of one type. */
export function convertExactly(cx: Context, value: Expr, to: Type): Expr {
  const converted = convert(cx, value, to);
  const { type } = converted;
  return type.kind === "object" && to.kind === "object" && type.struct !== to.struct
    ? castTo(converted, to.struct)
    : converted;
}

export function choose(
  cx: Context,
  condition: Expr,
  yes: Expr,
  no: Expr,
  type: Type,
  node?: Expr["node"],
): Expr {
  return conditional(
    condition,
    convertExactly(cx, yes, type),
    convertExactly(cx, no, type),
    type,
    node,
  );
}

/** An integer or a double. */
export function toNumber(cx: Context, given: Expr): Expr {
  const value = present(cx, given);
  const { type } = value;
  if (type.kind === "int" || type.kind === "double") return value;
  if (type.kind === "never") return after(value, literal(0));
  if (isNumber(type)) return operation("toNumber", [value], INT, value.node);
  cx.report(problems.wrongOperand("a number", describe(type)), nodeOf(value));
  return literal(0);
}

export function toDouble(cx: Context, given: Expr): Expr {
  const value = toNumber(cx, given);
  if (value.type.kind === "double") return value;
  if (value.kind === "literal")
    return fraction(value.isNegativeZero ? -0 : Number(value.value), value.node);
  // A rounding that goes straight back into a fraction keeps NaN, the infinities and -0.
  if (isRounding(value)) return { ...value, type: DOUBLE };
  const isProduct = value.kind === "operation" && value.operator === "*";
  const whole = isProduct ? { ...value, wraps: true } : value;
  const isNonZero = !!constantNumber(value);
  return operation(
    "toDouble",
    [isNonZero ? whole : checked(whole, "oneZero")],
    DOUBLE,
    nodeOf(value),
  );
}

/** `a / b` on integers, whose quotient is about to be rounded. */
export function quotientOf(
  value: Expr,
  operator: "trunc/" | "floor/",
  node: Expr["node"],
): Expr | undefined {
  if (value.kind !== "operation" || value.operator !== "/") return undefined;
  const [a, b] = value.operands.map(integerIn);
  if (!a || !b) return undefined;
  const isProduct = a.kind === "operation" && a.operator === "*";
  return operation(operator, [isProduct ? { ...a, isDividend: true } : a, b], INT, node);
}

/** The integer that a double was made from. */
function integerIn(value: Expr): Expr | undefined {
  if (value.kind === "literal" && Number.isSafeInteger(value.value))
    return literal(value.value, value.node);
  if (value.kind !== "operation" || value.operator !== "toDouble") return undefined;
  const [whole] = value.operands;
  return { ...whole, checks: whole.checks?.filter(({ helper }) => helper !== "oneZero") };
}

/**
 * What a fraction becomes where an integer is needed: it must be `exact`, it is `cut` towards zero,
 * or it `wraps` as under a bit operator.
 */
export function toInteger(cx: Context, given: Expr, how: "exact" | "cut" | "wraps"): Expr {
  const value = toNumber(cx, given);
  if (value.type.kind === "int") return how === "wraps" ? wrapping(value) : value;
  const node = nodeOf(value);
  const constant = constantNumber(value);
  if (how === "exact") return operation("exactInt", [cx.require(value, "whole")], INT, node);
  if (how === "wraps" && constant !== undefined) return literal(constant | 0, node);
  const quotient = quotientOf(value, "trunc/", node);
  if (how === "wraps") return quotient ? wrapping(quotient) : operation("toInt32", [value], INT);
  if (constant !== undefined && Math.abs(constant) <= INT32.max)
    return checked(literal(Math.trunc(constant), node), "cut");
  return quotient
    ? cx.require(quotient, "cut")
    : operation("trunc", [cx.require(value, "cut")], INT, node);
}

/** The same integer, where JavaScript is about to cut it to 32 bits, so that it may leave them. */
export function wrapping(value: Expr): Expr {
  const { operands } = value;
  if (value.type.kind !== "int") return value;
  if (isRounding(value)) return operation("toInt32", [{ ...value, type: DOUBLE }], INT);
  if (value.kind === "operation") {
    const isModular = ["+", "-", "*", "negate"].includes(value.operator);
    // A rounding inside a sum must still be a whole number that JavaScript adds exactly.
    const parts = isModular
      ? operands.map((each) => (isRounding(each) ? each : wrapping(each)))
      : operands;
    return { ...value, wraps: true, operands: parts };
  }
  if (value.kind === "conditional")
    return { ...value, operands: [operands[0], ...operands.slice(1).map(wrapping)] };
  if (value.kind === "sequence") return { ...value, operands: operands.map(wrapping) };
  const storesWrapped = value.kind === "assign" && isTypedElement(operands[0]);
  return storesWrapped ? { ...value, operands: [operands[0], wrapping(operands[1])] } : value;
}

export function toCondition(cx: Context, value: Expr): Expr {
  const { type } = value;
  switch (type.kind) {
    case "bool":
      return value;
    case "int":
    case "double":
      return test("truthy", value);
    case "libraryEnum":
      return test("truthy", toNumber(cx, value));
    case "optional":
    case "string": {
      if (!type.absent) return test("truthy", value);
      const out: Stmt[] = [];
      const kept = cx.briefly(value, "value", out);
      return sequence(out, test("&&", not(isAbsent(kept)), toCondition(cx, assumePresent(kept))));
    }
    case "console":
      return after(cx.report(problems.consolePart(), value.node), literal(true));
    case "void":
    case "never":
    case "array":
    case "list":
    case "map":
    case "object":
    case "function":
    case "cursor":
      return not(isAbsent(value));
  }
}
