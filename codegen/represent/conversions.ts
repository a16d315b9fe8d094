import * as problems from "../diagnostics/catalog.ts";
import { conditional, literal, not, operation, sequence, test, zeroOf } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { describe, lineageOf, type Struct, type Type } from "../ir/types.ts";
import { nodeOf } from "../ir/walk.ts";
import { absentLiteral, after, assumePresent, isAbsent, isExactly, present } from "./absence.ts";
import type { Context } from "./context.ts";
import { toDouble, toInteger, toNumber } from "./numbers.ts";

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
