import { ts } from "ts-morph";
import { present } from "../hir/build.ts";
import type { Expr, Missing } from "../hir/nodes.ts";
import type { Questions } from "./questions.ts";
import { admitsAbsence, admitsUndefined, kindAt, kindsOf, mayBePrimitive } from "./types.ts";

// TypeScript says that `list[i]` is never undefined. It is taken at its word, and a read past the
// end is a fault, except where the code shows that it expects otherwise.

const Kind = ts.SyntaxKind;
const EQUALITIES = new Set([
  Kind.EqualsEqualsToken,
  Kind.EqualsEqualsEqualsToken,
  Kind.ExclamationEqualsToken,
  Kind.ExclamationEqualsEqualsToken,
]);
const REPLACES_ABSENCE = new Set([
  Kind.QuestionQuestionToken,
  Kind.QuestionQuestionEqualsToken,
  Kind.BarBarEqualsToken,
]);

type Usage = "absence" | "truth" | "compared" | "value";

function isAbsentLiteral(node: ts.Node): boolean {
  return node.kind === Kind.NullKeyword || (ts.isIdentifier(node) && node.text === "undefined");
}

/** What the code around an expression does with its value. */
function usageOf(node: ts.Node): Usage {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent) || ts.isAssertionExpression(parent))
    return usageOf(parent);
  if (ts.isOptionalChain(parent) && !ts.isNonNullExpression(parent) && parent.questionDotToken)
    return parent.expression === node ? "absence" : "value";
  if (ts.isPrefixUnaryExpression(parent))
    return parent.operator === Kind.ExclamationToken ? "truth" : "value";
  if (ts.isTypeOfExpression(parent)) return "absence";
  if (ts.isBinaryExpression(parent)) return usageAsOperand(node, parent);
  if (ts.isConditionalExpression(parent))
    return parent.condition === node ? "truth" : usageOf(parent);
  if (ts.isForStatement(parent)) return parent.condition === node ? "truth" : "value";
  if (ts.isTemplateSpan(parent) || ts.isSwitchStatement(parent)) return "compared";
  const isTest =
    ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
  return isTest ? "truth" : "value";
}

function usageAsOperand(node: ts.Node, parent: ts.BinaryExpression): Usage {
  const { left, right, operatorToken } = parent;
  const { kind } = operatorToken;
  if (EQUALITIES.has(kind))
    return isAbsentLiteral(node === left ? right : left) ? "absence" : "compared";
  if (REPLACES_ABSENCE.has(kind)) return node === left ? "absence" : usageOf(parent);
  if (kind === Kind.InstanceOfKeyword) return "truth";
  if (kind !== Kind.BarBarToken && kind !== Kind.AmpersandAmpersandToken) return "value";
  const outer = usageOf(parent);
  if (node === right) return outer;
  return kind === Kind.BarBarToken && outer !== "truth" ? "absence" : "truth";
}

const testedNames = new WeakMap<ts.SourceFile, Map<string, ts.Identifier[]>>();

const isTest = (node: ts.Node): boolean => /absence|truth/.test(usageOf(node));

/** The whole of `object.name(…)`, or as much of that as there is around a name. */
function useOf(name: ts.Node): ts.Node {
  const { parent } = name;
  const isNamed = ts.isPropertyAccessExpression(parent) && parent.name === name;
  const isCalled = ts.isCallExpression(parent) && parent.expression === name;
  return isNamed ? useOf(parent) : isCalled ? parent : name;
}

/** The identifiers of a file whose value or result is tested, returned or given a name. */
function testedNamesIn(file: ts.SourceFile): Map<string, ts.Identifier[]> {
  const names = testedNames.get(file) ?? new Map<string, ts.Identifier[]>();
  if (testedNames.has(file)) return names;
  testedNames.set(file, names);
  ts.forEachChild(file, function visit(node): void {
    if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
    if (!isTest(node) && !isTest(useOf(node)) && !ts.isReturnStatement(node.parent)) {
      const { parent } = useOf(node);
      if (!ts.isVariableDeclaration(parent) || parent.name === node) return;
    }
    if (!names.has(node.text)) names.set(node.text, []);
    names.get(node.text)!.push(node);
  });
  return names;
}

function usesOf(cx: Questions, name: ts.Identifier): ts.Identifier[] {
  const declaration = cx.declarationOf(name);
  const uses = testedNamesIn(cx.file).get(name.text) ?? [];
  return uses.filter((each) => cx.declarationOf(each) === declaration);
}

/** Whether this is the result of a function or a getter which its own file tests for absence. */
function isResultTested(cx: Questions, node: ts.Expression): boolean {
  if (!ts.isReturnStatement(node.parent) && !ts.isArrowFunction(node.parent)) return false;
  const fn = ts.findAncestor(node, ts.isFunctionLike)!;
  const name = ts.getNameOfDeclaration(fn);
  if (!name || !ts.isIdentifier(name)) return false;
  const isZeroTested = /number|boolean/.test(kindAt(cx, node) ?? "");
  return usesOf(cx, name)
    .map(useOf)
    .some((use) => {
      const { parent } = use;
      if (!ts.isCallExpression(use) && !ts.isGetAccessor(fn)) return false;
      if (ts.isVariableDeclaration(parent))
        return ts.isIdentifier(parent.name) && expectsUndefined(cx, parent.name);
      return isZeroTested ? usageOf(use) === "absence" : isTest(use);
    });
}

/** Whether the code expects that a variable may be undefined, though its type may not say so. */
export function expectsUndefined(cx: Questions, name: ts.Identifier): boolean {
  const symbol = cx.symbolOf(name);
  if (!symbol?.valueDeclaration) return false;
  const { type: annotation } = symbol.valueDeclaration as ts.VariableDeclaration;
  if (annotation && admitsUndefined(cx.checker.getTypeFromTypeNode(annotation))) return true;
  const uses = usesOf(cx, name);
  const isReturned = (each: ts.Node): boolean => ts.isReturnStatement(each.parent);
  if (uses.some((each) => isReturned(each) && goesWhereUndefinedFits(cx, each))) return true;
  const tests = uses.filter(isTest);
  if (tests.length === 0) return false;
  const kinds = kindsOf(cx, cx.checker.getTypeOfSymbol(symbol));
  const isZeroTested = kinds.has("number") || kinds.has("boolean");
  return !isZeroTested || tests.some((each) => usageOf(each) === "absence");
}

/** What a read of an element, a character or a key gives when there is none. */
export function missingAt(cx: Questions, node: ts.Expression): Missing {
  const usage = usageOf(node);
  if (usage === "absence" || ts.isOptionalChain(node)) return "undefined";
  if (usage === "truth") return "falsy";
  if (usage === "compared") return "fault";
  const { parent } = node;
  const isStored =
    ts.isBinaryExpression(parent) && parent.operatorToken.kind === Kind.EqualsToken
      ? parent.right === node && parent.left
      : ts.isVariableDeclaration(parent) && parent.name;
  if (isStored && ts.isIdentifier(isStored))
    return expectsUndefined(cx, isStored) ? "undefined" : "fault";
  return goesWhereUndefinedFits(cx, node) || isResultTested(cx, node) ? "undefined" : "fault";
}

function goesWhereUndefinedFits(cx: Questions, node: ts.Expression): boolean {
  const { parent } = node;
  // A parameter with a default admits `undefined` too, but that shows no intent of the caller's.
  const isKept =
    ts.isReturnStatement(parent) ||
    ts.isArrowFunction(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isConditionalExpression(parent) ||
    (ts.isBinaryExpression(parent) && parent.operatorToken.kind === Kind.EqualsToken);
  const wanted = isKept ? cx.checker.getContextualType(node) : undefined;
  return !!wanted && wanted.isUnion() && admitsUndefined(wanted);
}

/**
 * A read of something that may be null or undefined, at a place where the types say that it is
 * not. Without this, one optional number would make every number that it reaches optional.
 */
export function narrowed(cx: Questions, value: Expr, node: ts.Expression, symbol: ts.Symbol): Expr {
  const declared = cx.checker.getTypeOfSymbol(symbol);
  const isExpected = (): boolean => ts.isIdentifier(node) && expectsUndefined(cx, node);
  const mayBeAbsent = admitsAbsence(declared) || isImplicit(declared) || isExpected();
  if (!mayBeAbsent || usageOf(node) !== "value") return value;
  const type = cx.typeOf(node);
  if (admitsAbsence(type) || isImplicit(type) || !mayBePrimitive(cx, type)) return value;
  // In a chain, the type is that of the whole chain.
  if (ts.isOptionalChain(node) || isPrinted(cx, node) || goesWhereUndefinedFits(cx, node))
    return value;
  return present(value, node);
}

const isImplicit = (type: ts.Type): boolean => !!(type.flags & ts.TypeFlags.Any);

function isPrinted(cx: Questions, { parent }: ts.Node): boolean {
  return ts.isCallExpression(parent) && parent.expression.getText(cx.file) === "console.log";
}
