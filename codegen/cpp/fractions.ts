// A fraction is a `gbts::Double`, whose operators are the sketch's own: see docs/numbers.md.
import type { Expr, Operation, Operator, Rounding } from "../ir/nodes.ts";
import { sourceSlot } from "../ir/walk.ts";
import { atom, binary, choice, prefix, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";

/** C++ that is a `Double`, or that becomes one by itself where one is wanted. */
export interface Fraction {
  code: CExpr;
  form: "double" | "float" | "literal" | "integer";
}

export const ROUNDINGS: Record<Rounding, string> = {
  floor: "floor",
  ceil: "ceil",
  trunc: "trunc",
  round: "roundHalfUp",
};

const FUNCTIONS: Partial<Record<Operator, string>> = {
  ...ROUNDINGS,
  "%": "fmod",
  "**": "pow",
  min: "fmin",
  max: "fmax",
  abs: "fabs",
  sign: "fsign",
};

const double = (code: CExpr): Fraction => ({ code, form: "double" });

export function asDouble(cx: Emitter, { code, form }: Fraction): CExpr {
  return form === "double" ? code : cx.helper("Double", [code]);
}

export function fraction(cx: Emitter, value: Expr): Fraction {
  if (value.kind === "literal") return literal(cx, Number(value.value ?? 0));
  if (value.kind === "operation" && value.operator !== "unwrap") return operation(cx, value);
  if (value.kind !== "conditional")
    return { code: cx.fetch(value), form: sourceSlot(value)?.isFloat ? "float" : "double" };
  const test = cx.scalar(value.operands[0]);
  const [yes, no] = value.operands.slice(1).map((each) => fraction(cx, each));
  if (yes.form === "literal" && no.form === "literal")
    return { code: choice(test, yes.code, no.code), form: "literal" };
  return double(choice(test, ...fractionPair(cx, yes, no, true)));
}

function literal(cx: Emitter, value: number): Fraction {
  const size = Math.abs(value);
  const isFinite = Number.isFinite(value);
  const text = isFinite ? String(size).replace(/^\d+$/, "$&.0") : cx.support(String(size));
  const code = value < 0 || Object.is(value, -0) ? prefix("-", atom(text)) : atom(text);
  return { code, form: isFinite ? "literal" : "double" };
}

/** Two operands of which one is a `Double`, so that C++ uses no arithmetic of its own. */
export function fractionPair(
  cx: Emitter,
  a: Fraction,
  b: Fraction,
  isChoice = false,
): [CExpr, CExpr] {
  // The arms of a conditional must not convert to each other both ways.
  const side = (each: Fraction): CExpr =>
    isChoice && each.form === "float" ? asDouble(cx, each) : each.code;
  if (a.form === "double" || b.form === "double") return [side(a), side(b)];
  return a.form === "integer" || (b.form === "literal" && a.form !== "float")
    ? [asDouble(cx, a), side(b)]
    : [side(a), asDouble(cx, b)];
}

function operation(cx: Emitter, { operator, operands }: Operation): Fraction {
  if (operator === "toDouble") return { code: cx.exact(operands[0]).code, form: "integer" };
  const parts = operands.map((each) => fraction(cx, each));
  const name = FUNCTIONS[operator];
  if (name)
    return double(
      cx.helper(
        name,
        parts.map(({ code }) => code),
      ),
    );
  if (operator === "negate") return double(prefix("-", asDouble(cx, parts[0])));
  if (!["+", "-", "*", "/"].includes(operator))
    throw new Error(`The operator ${operator} yields no fraction.`);
  const [a, b] = fractionPair(cx, parts[0], parts[1]);
  return double(binary(a, operator, b));
}
