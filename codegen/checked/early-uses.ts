import { ts } from "ts-morph";
import type { Analysed } from "../analysis/index.ts";
import type { Sources } from "../source/check.ts";
import { mainDeclaration } from "../source/symbols.ts";
import { isAssignment, isStatic, isTopLevelVariable } from "../source/syntax.ts";
import type { Names } from "./names.ts";
import type { Plan } from "./plan.ts";

/**
 * JavaScript throws when a name is used before its declaration has run, but does not say where.
 * This marks the place before each use at which that could happen.
 */
export function planEarlyUses(
  plan: Plan,
  names: Names,
  sources: Sources,
  { program, calls }: Analysed,
): void {
  const seen = new Set<ts.Node>();
  const finished = new Set<string>();

  const planIn = (code: ts.Node, isAtRisk: (declaration: ts.Node, use: ts.Node) => boolean): void =>
    ts.forEachChild(code, function visit(node): void {
      if (isType(node) || ts.isFunctionLike(node) !== isCallback(node)) return;
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
      const isName = ts.isMemberName(node) || names.isModuleMember(node);
      if (!isName) return ts.forEachChild(node, visit);
      const declaration = mainDeclaration(names.symbolAt(node));
      const isUse = declaration && ts.getNameOfDeclaration(declaration) !== node;
      if (isUse && isAtRisk(declaration, node)) markUse(plan, node, declaration);
    });

  const isPending = (declaration: ts.Node): boolean =>
    hasDeadZone(declaration) &&
    sources.origin(declaration) === "game" &&
    !finished.has(declaration.getSourceFile().fileName);

  for (const { start, file } of program.modules) {
    if (sources.isTypesOnly(file)) continue;
    // Within one file, the type checker refuses a direct use that comes too early.
    planIn(file, (declaration) => isPending(declaration) && declaration.getSourceFile() !== file);
    for (const { node } of calls.reachedFrom(start)) {
      if (!node || seen.has(node)) continue;
      seen.add(node);
      planIn(node, isPending);
      if (ts.isConstructorDeclaration(node)) planIn(node.parent, isPending);
    }
    finished.add(file.fileName);
  }

  for (const { file } of program.modules.filter(({ file }) => finished.has(file.fileName))) {
    for (const block of blocksWithDeclarations(file)) planIn(block, isInOtherClause);
  }
  for (const { node } of program.bodies.keys()) {
    if (node && ts.findAncestor(node, ts.isBlock)) planIn(node, isCapturedEarly);
  }
}

const isType = (node: ts.Node): boolean =>
  ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);

/** An arrow among a call's arguments may be part of the code around it. */
function isCallback(node: ts.Node): boolean {
  return ts.isArrowFunction(node) && ts.isCallExpression(node.parent);
}

function hasDeadZone(declaration: ts.Node): boolean {
  return (
    isTopLevelVariable(declaration) ||
    ts.isClassDeclaration(declaration) ||
    ts.isEnumDeclaration(declaration) ||
    (ts.isPropertyDeclaration(declaration) && isStatic(declaration) && !!declaration.initializer)
  );
}

/** A function may run before a variable around it is declared, if it is made earlier or hoisted. */
function isCapturedEarly(declaration: ts.Node, use: ts.Node): boolean {
  const isLocal = ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration);
  if (!isLocal || isTopLevelVariable(declaration)) return false;
  const owner = ts.findAncestor(declaration, ts.isFunctionLike);
  const hoisted = ts.findAncestor(use, (each) =>
    each === owner ? "quit" : ts.isFunctionDeclaration(each),
  );
  return use.pos < declaration.end || !!hoisted;
}

const caseBlocks = new WeakMap<ts.SourceFile, ts.CaseBlock[]>();

function blocksWithDeclarations(file: ts.SourceFile): ts.CaseBlock[] {
  if (caseBlocks.has(file)) return caseBlocks.get(file)!;
  const blocks: ts.CaseBlock[] = [];
  caseBlocks.set(file, blocks);
  const declares = (clause: ts.CaseOrDefaultClause): boolean =>
    clause.statements.some(ts.isVariableStatement);
  ts.forEachChild(file, function visit(node): void {
    if (ts.isCaseBlock(node) && node.clauses.some(declares)) blocks.push(node);
    ts.forEachChild(node, visit);
  });
  return blocks;
}

/** A `switch` can jump past a declaration, into its scope. */
function isInOtherClause(declaration: ts.Node, use: ts.Node): boolean {
  const variable = ts.isBindingElement(declaration)
    ? ts.walkUpBindingElementsAndPatterns(declaration)
    : declaration;
  const clause = ts.isVariableDeclaration(variable) && variable.parent.parent.parent;
  return !!clause && ts.isCaseOrDefaultClause(clause) && use.pos >= clause.end;
}

function markUse(plan: Plan, name: ts.Node, declaration: ts.Node): void {
  if (ts.isEnumDeclaration(declaration)) {
    // An enum is not dead but undefined; a `const enum` is neither.
    const isInlined = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Const;
    if (!isInlined) plan.wrap(name, "early", (text) => plan.check("defined", name, text));
    return;
  }
  // Inside a class, its own name is always ready.
  if (ts.isClassDeclaration(declaration) && ts.findAncestor(name, (each) => each === declaration))
    return;
  const isField = ts.isPropertyDeclaration(declaration);
  if (isField && !ts.isPropertyAccessExpression(name.parent)) return;
  const use = isField ? name.parent : name;
  const user = outermostTarget(use);
  const marked = (text: string): string => plan.inOrder(plan.check("mark", use), text);
  // JavaScript would overwrite an early store to a static field, and C++ would keep it.
  const probe = (text: string): string => (isField ? plan.check("defined", use, text) : text);
  plan.wrap(user, `early ${name.pos}`, (text, render) =>
    user === use ? marked(text) : plan.inOrder(marked(probe(render(use))), text),
  );
}

/** No call can stand in for a name that is assigned to or constructed, so this finds what does so. */
function outermostTarget(name: ts.Node): ts.Node {
  for (let node = name; ; node = node.parent) {
    const { parent } = node;
    const isTarget =
      (isAssignment(parent) && parent.left === node) ||
      (ts.isNewExpression(parent) && parent.expression === node) ||
      ts.isPrefixUnaryExpression(parent) ||
      ts.isPostfixUnaryExpression(parent);
    if (isTarget) return parent;
    const isTransparent =
      ts.isParenthesizedExpression(parent) ||
      ts.isNonNullExpression(parent) ||
      ts.isAssertionExpression(parent) ||
      ts.isSatisfiesExpression(parent) ||
      ts.isArrayLiteralExpression(parent);
    if (!isTransparent) return name;
  }
}
