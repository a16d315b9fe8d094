import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { assign, countingLoop, index, keep, lengthOf, literal, madeAt } from "../hir/build.ts";
import { read, REFUSED, sequence, temporary } from "../hir/build.ts";
import type { Expr, NewRecord, Stmt } from "../hir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { nameOf } from "../source/syntax.ts";
import { lowerContents } from "./collections.ts";
import { refuse, type Context } from "./context.ts";
import { itemsOf, pair } from "./iterables.ts";
import { keyOf } from "./keys.ts";
import { lowerSpreadSource } from "./objects.ts";

/** `Object.name(…)`; nothing, for a function that is not built in. */
export function lowerObjectCall(
  cx: Context,
  name: string,
  node: ts.CallExpression,
): Expr | undefined {
  const spread = node.arguments.find(ts.isSpreadElement);
  if (spread) refuse(problems.spreadOfUnknownLength(), spread);
  const [first, second] = node.arguments;
  if (name === "keys" || name === "values" || name === "entries")
    return contentsOfEnum(cx, name, node) ?? lowerContents(cx, name, node);
  if (name === "assign") return lowerAssign(cx, node);
  if (name === "fromEntries") return lowerFromEntries(cx, node);
  if (name === "hasOwn") return lowerHasOwn(cx, first, second, node);
  // A store into a frozen object throws, which stops the emulator.
  return name === "freeze" ? cx.expression(first) : undefined;
}

export function lowerHasOwn(
  cx: Context,
  object: ts.Expression,
  key: ts.Expression,
  node: ts.Node,
): Expr {
  const out: Stmt[] = [];
  const kept = keep(cx.expression(object), "object", out);
  return sequence(out, { kind: "hasKey", operands: [cx.expression(key), kept], node });
}

/** A new object with the fields of these. */
function recordOf(sources: Expr[], node: ts.Node): NewRecord {
  return {
    kind: "record",
    properties: sources.map(() => ({ kind: "spread", without: [] })),
    operands: sources,
    type: { name: "Merged", isNamed: false, fields: [] },
    origin: madeAt(node),
    node,
  };
}

function lowerAssign(cx: Context, node: ts.CallExpression): Expr {
  const out: Stmt[] = [];
  const [first, ...others] = node.arguments;
  const isNew = ts.isObjectLiteralExpression(first) && first.properties.length === 0;
  const target = !isNew && keep(cx.expression(first), "target", out);
  const sources = others.map((each) => keep(lowerSpreadSource(cx, each), "source", out));
  if (!target) return sequence(out, recordOf(sources, node));
  for (const source of sources)
    out.push(evaluate({ kind: "merge", operands: [target, source], node }));
  return sequence(out, target, node);
}

function lowerFromEntries(cx: Context, node: ts.CallExpression): Expr {
  const out: Stmt[] = [];
  const entries = keep(itemsOf(cx, node.arguments[0]), "entries", out);
  const record = keep(recordOf([], node), "record", out);
  const counter = temporary("i", false);
  const [key, value] = [0, 1].map((at) => index(index(entries, read(counter)), literal(at)));
  const name: Expr = { kind: "text", operands: [key], origin: madeAt(node.arguments[0], "names") };
  const store = assign({ ...index(record, name), isKeyed: true }, value);
  out.push(countingLoop(counter, lengthOf(entries), { body: [evaluate(store)] }));
  return sequence(out, record);
}

/** An enum of numbers also maps each number back to its name, so only its keys are of one kind. */
function contentsOfEnum(
  cx: Context,
  name: "keys" | "values" | "entries",
  node: ts.CallExpression,
): Expr | undefined {
  const [given] = node.arguments;
  const owner = cx.declarationOf(ts.isPropertyAccessExpression(given) ? given.name : given);
  if (!owner || !ts.isEnumDeclaration(owner) || !keyOf(owner)) return undefined;
  if (cx.sources.origin(owner) !== "game") return undefined;
  const contents: Record<string, string | number | undefined> = {};
  for (const member of owner.members) {
    const value = (contents[nameOf(member.name)] = cx.checker.getConstantValue(member));
    if (typeof value === "string") continue;
    if (name !== "keys" || value === undefined) {
      cx.report(problems.valuesOfNumberEnum(), node);
      return REFUSED;
    }
    contents[value] = nameOf(member.name);
  }
  const operands = Object.entries(contents).map(([key, value]) =>
    name === "entries"
      ? pair(cx, [literal(key), literal(value)], undefined, madeAt(node, "each"))
      : literal(name === "keys" ? key : value),
  );
  return { kind: "array", form: "elements", operands, origin: madeAt(node), node };
}
