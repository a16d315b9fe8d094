import { literal, not, operation, sequence, test, zeroOf } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { withAbsent, type Absent, type Type } from "../ir/types.ts";
import { nodeOf } from "../ir/walk.ts";
import { checked, type Context } from "./context.ts";

/** Evaluates one value for its effects and checks, and yields another. */
export function after(value: Expr, result: Expr): Expr {
  const isIdle = (value.kind === "literal" || value.kind === "variable") && !value.checks;
  return isIdle ? result : sequence([evaluate(value)], result);
}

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
