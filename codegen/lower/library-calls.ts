import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { builtin, countingLoop, gathered, index, keep, lengthOf } from "../hir/build.ts";
import { literal, madeAt, operation, read, sequence, store, wholePosition } from "../hir/build.ts";
import { temporary, text } from "../hir/build.ts";
import { isBuiltinName, type BuiltinName } from "../hir/builtins.ts";
import type { Expr, Stmt } from "../hir/nodes.ts";
import { TYPED_ARRAYS } from "../ir/integers.ts";
import { declare } from "../ir/statements.ts";
import { withoutParentheses } from "../source/syntax.ts";
import { clampedPosition } from "./array-loops.ts";
import { lowerArrayMethod, lowerAt } from "./array-methods.ts";
import { lowerArrayFactory, lowerNewArray } from "./arrays.ts";
import { lowerCollectionMethod } from "./collections.ts";
import { refuse, type Context } from "./context.ts";
import { lowerBound } from "./implied-functions.ts";
import { lowerElements } from "./iterables.ts";
import { applyMath } from "./math.ts";
import { lowerHasOwn, lowerObjectCall } from "./object-calls.ts";
import { lowerArgument } from "./optional-arguments.ts";
import { lowerPiece } from "./texts.ts";
import { kindAt } from "./types.ts";
import { refuseBuiltin } from "./unsupported-builtins.ts";

// Calls to JavaScript's standard library.

function argumentsOf(cx: Context, node: ts.CallExpression): Expr[] {
  const spread = node.arguments.find(ts.isSpreadElement);
  if (spread) refuse(problems.spreadOfUnknownLength(), spread);
  return node.arguments.map((_, at) => lowerArgument(cx, node, at));
}

export function lowerLibraryCall(
  cx: Context,
  node: ts.CallExpression,
  callee: ts.Expression,
): Expr {
  if (!ts.isPropertyAccessExpression(callee))
    return lowerGlobalCall(cx, callee.getText(), node) ?? refuseBuiltin(callee.getText(), callee);
  const name = callee.name.text;
  const receiver = withoutParentheses(callee.expression);
  if (
    ts.isIdentifier(receiver) &&
    cx.isJavaScripts(receiver) &&
    !/^(NaN|Infinity)$/.test(receiver.text)
  )
    return lowerStaticCall(cx, receiver, name, node) ?? refuseBuiltin(name, callee, receiver.text);
  const lowered = lowerMethodCall(cx, name, callee.expression, node);
  const owner = cx.declarationOf(callee.name)?.parent as ts.NamedDeclaration | undefined;
  return lowered ?? refuseBuiltin(name, callee.name, owner?.name?.getText());
}

function lowerGlobalCall(cx: Context, name: string, node: ts.CallExpression): Expr | undefined {
  const [first] = node.arguments;
  if (name === "Array") return lowerNewArray(cx, node);
  if (!first) return undefined;
  if (name === "Boolean") return cx.condition(first);
  if (name === "Number") return operation("toNumber", argumentsOf(cx, node), node);
  if (name === "String" && !ts.isSpreadElement(first)) return text([lowerPiece(cx, first)], node);
  const isShared = /^(parseInt|parseFloat|isNaN|isFinite)$/.test(name) && isBuiltinName(name);
  if (!isShared) return undefined;
  const values = argumentsOf(cx, node);
  return builtin(name, name === "parseInt" ? [values[0], values[1] ?? literal(0)] : values, node);
}

function lowerStaticCall(
  cx: Context,
  owner: ts.Identifier,
  name: string,
  node: ts.CallExpression,
): Expr | undefined {
  if (owner.text === "Math") return lowerMath(cx, name, node);
  if (owner.text === "Number") {
    const isTest = name === "isInteger" || name === "isSafeInteger";
    return isTest ? builtin(name, argumentsOf(cx, node), node) : lowerGlobalCall(cx, name, node);
  }
  if (owner.text === "String" && name === "fromCharCode") {
    const values = lowerElements(cx, node.arguments);
    const isWhole = values.length === 1 && values[0].kind === "spread";
    const codes = isWhole ? values[0].operands[0] : gathered(values, madeAt(node, "hidden"));
    return builtin("fromCharCodes", [codes], node);
  }
  if (owner.text === "Object") return lowerObjectCall(cx, name, node);
  const makesArrays = owner.text === "Array" || TYPED_ARRAYS.has(owner.text);
  if (makesArrays && (name === "from" || name === "of"))
    return lowerArrayFactory(cx, owner, name, node);
  return undefined;
}

export function lowerMath(cx: Context, name: string, node: ts.CallExpression): Expr | undefined {
  if (name === "min" || name === "max") return lowerExtreme(cx, name, node);
  const values = argumentsOf(cx, node);
  if (name === "hypot" && values.length < 2)
    return operation("abs", [values[0] ?? literal(0)], node);
  return applyMath(name, values, node);
}

function lowerExtreme(cx: Context, name: "min" | "max", node: ts.CallExpression): Expr {
  const values = lowerElements(cx, node.arguments);
  const last = values.length - 1;
  if (values.length > 1 && !values.some(({ kind }) => kind === "spread"))
    return values.reduce((a, b, at) => operation(name, [a, b], at === last ? node : undefined));
  const out: Stmt[] = [];
  const kept = values.map((each) =>
    keep(each.kind === "spread" ? each.operands[0] : each, "values", out),
  );
  const firstPlain = kept.find((_, at) => values[at].kind !== "spread");
  const best = temporary(name === "min" ? "least" : "most", false);
  out.push(declare(best, firstPlain ?? literal(name === "min" ? Infinity : -Infinity)));
  const include = (value: Expr): Stmt => store(best, operation(name, [read(best), value]));
  kept.forEach((each, at) => {
    if (each === firstPlain) return;
    if (values[at].kind !== "spread") return void out.push(include(each));
    const counter = temporary("i", false);
    out.push(
      countingLoop(counter, lengthOf(each), { body: [include(index(each, read(counter)))] }),
    );
  });
  return sequence(out, read(best), node);
}

function lowerMethodCall(
  cx: Context,
  name: string,
  receiver: ts.Expression,
  node: ts.CallExpression,
): Expr | undefined {
  const kind = kindAt(cx, receiver);
  if (kind === "array") return lowerArrayMethod(cx, name, receiver, node);
  if (kind === "Map" || kind === "Set")
    return lowerCollectionMethod(cx, kind, name, receiver, node);
  if (kind === "string") return lowerStringMethod(cx, name, receiver, node);
  if (kind === "object" && name === "hasOwnProperty")
    return lowerHasOwn(cx, receiver, node.arguments[0], node);
  if (kind === "function" && name === "bind") return lowerBound(cx, receiver, node);
  if (kind !== "number" && kind !== "boolean") return undefined;
  const [value, digits] = [cx.expression(receiver), ...argumentsOf(cx, node)];
  const piece = (how: BuiltinName, detail: Expr): Expr =>
    text([{ ...builtin(how, [value, detail]), node }], node);
  if (name === "toFixed") return piece("toFixed", digits ?? literal(0));
  if (name !== "toString" && name !== "toPrecision") return undefined;
  // Any other base takes only whole numbers.
  if (name === "toString" && /^(10|undefined)$/.test(node.arguments[0]?.getText()))
    return text([value], node);
  return digits ? piece(name === "toString" ? "toRadix" : name, digits) : text([value], node);
}

const STRING_METHODS: Record<string, BuiltinName> = {
  charCodeAt: "charCodeAt",
  indexOf: "indexOfText",
  lastIndexOf: "lastIndexOfText",
  slice: "sliceText",
  trimLeft: "trimStart",
  trimRight: "trimEnd",
  ...Object.fromEntries(
    "startsWith endsWith substring trim trimStart trimEnd toUpperCase toLowerCase padStart padEnd repeat replace replaceAll split"
      .split(" ")
      .map((name) => [name, name as BuiltinName]),
  ),
};

function lowerStringMethod(
  cx: Context,
  name: string,
  receiver: ts.Expression,
  node: ts.CallExpression,
): Expr | undefined {
  const isKnown =
    /^(at|charAt|includes|concat|substr|toString)$/.test(name) ||
    Object.hasOwn(STRING_METHODS, name);
  if (!isKnown) return undefined;
  const values = [cx.expression(receiver), ...argumentsOf(cx, node)];
  const [whole, first] = values;
  if (name === "charAt") {
    const character = index(whole, wholePosition(first), node, "undefined");
    return { kind: "fallback", operator: "??", operands: [character, literal("")], node };
  }
  if (name === "concat" || name === "toString") return text(values, node);
  if (name === "includes")
    return operation(">=", [builtin("indexOfText", values), literal(0)], node);
  if (name === "substr") return lowerSubstr(values, node);
  if (name === "at") {
    const out: Stmt[] = [];
    return sequence(out, lowerAt(keep(whole, "text", out), first, out), node);
  }
  if (name === "split" && values.length > 2)
    refuse(problems.unsupportedSyntax("A limit", "Use `slice` on the result."), node.arguments[1]);
  if (name.startsWith("replace") && kindAt(cx, node.arguments[1]) === "function")
    refuse(problems.unsupportedSyntax("A function here", "Give the text."), node.arguments[1]);
  return builtin(STRING_METHODS[name], values, node);
}

function lowerSubstr(values: Expr[], node: ts.CallExpression): Expr {
  const out: Stmt[] = [];
  const [whole, from, count] = values.map((each, at) =>
    keep(each, ["text", "from", "count"][at], out),
  );
  const start = keep(clampedPosition(whole, from, out), "start", out);
  const rest = operation("-", [lengthOf(whole), start]);
  const length =
    count && operation("max", [operation("min", [wholePosition(count), rest]), literal(0)]);
  const end = length ? [operation("+", [start, length])] : [];
  return sequence(out, builtin("substring", [whole, start, ...end], node));
}
