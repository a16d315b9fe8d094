import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { conditional, element, literal, operation, read, refused, sequence } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { root, STRING } from "../ir/types.ts";
import { keep } from "./assignments.ts";
import { refuse, type Context } from "./context.ts";
import { harmonise } from "./convert.ts";
import { lowerExpression, lowerInteger } from "./expressions.ts";
import { memberOf, refuseOptionalChain } from "./members.ts";
import { variableOf } from "./variables.ts";

export function lowerElementAccess(cx: Context, node: ts.ElementAccessExpression): Expr {
  refuseOptionalChain(node);
  const { expression, argumentExpression: key } = node;
  const member = ts.isStringLiteralLike(key) ? cx.declarationOf(key) : undefined;
  if (member && ts.isEnumMember(member) && cx.sources.origin(member) === "game")
    return read(variableOf(cx, member), node);
  const whole = lowerExpression(cx, expression);
  switch (whole.type.kind) {
    case "array":
      return element(whole, lowerInteger(cx, key), node);
    case "string":
      return characterAt(whole, lowerInteger(cx, key), node);
    default: {
      const name = lowerExpression(cx, key);
      const isRefused = [whole, name].some(({ type }) => type.kind === "refused");
      return isRefused ? refused() : lowerKeyed(cx, whole, name, node);
    }
  }
}

export function characterAt(text: Expr, index: Expr, node?: ts.Node): Expr {
  return { ...operation("charAt", [text, index], node), type: STRING };
}

/** A key that varies is compared with each of the object's keys. */
function lowerKeyed(cx: Context, object: Expr, key: Expr, node: ts.ElementAccessExpression): Expr {
  const { checker } = cx;
  const type = checker.getNonNullableType(checker.getTypeAtLocation(node.expression));
  const refuseKey = (): never => refuse(problems.reflection("This key"), node.argumentExpression);
  const fieldOf = (whole: Expr, value: unknown): Expr => {
    const property = type.getProperty(String(value));
    if (!property || whole.type.kind !== "object") refuseKey();
    const member = memberOf(cx, whole, String(value), property, node);
    return member.kind === "field" ? member : refuseKey();
  };
  const constant = constantValue(key);
  if (constant !== undefined) return fieldOf(object, constant);

  const values = type
    .getProperties()
    .map(({ name }) => (key.type.kind === "int" ? Number(name) : name));
  if (
    values.length === 0 ||
    values.some((value) => !Number.isInteger(value) && key.type.kind === "int")
  )
    refuseKey();
  cx.afterwards.push(() => {
    // The object may have more keys than its type shows.
    const { type: own } = object;
    if (own.kind === "object" && root(own.struct).fields.size > values.length)
      cx.found.report(problems.reflection("This key"), node.argumentExpression);
  });
  const statements: Stmt[] = [];
  const whole = keep(cx, object, "table", statements);
  const chosen = keep(cx, key, "key", statements);
  const choice = values.slice(0, -1).reduceRight<Expr>(
    (rest, value) => {
      const [yes, no, joined] = harmonise(cx, fieldOf(whole, value), rest, node);
      const test = operation("===", [chosen, literal(value)]);
      return { ...conditional(test, yes, no, node), type: joined };
    },
    fieldOf(whole, values.at(-1)),
  );
  return sequence(statements, choice);
}
