import { ts } from "ts-morph";

export function withoutParentheses(node: ts.Expression): ts.Expression {
  return ts.isParenthesizedExpression(node) ? withoutParentheses(node.expression) : node;
}

export function withoutCasts(node: ts.Expression): ts.Expression {
  const isCast =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node);
  return isCast ? withoutCasts(node.expression) : node;
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && !!ts.getModifiers(node)?.some((each) => each.kind === kind);
}

export function isStatic(node: ts.Node): boolean {
  return hasModifier(node, ts.SyntaxKind.StaticKeyword) || ts.isClassStaticBlockDeclaration(node);
}

/** The text of a JSDoc tag: empty for a bare tag, undefined for none. */
export function tagOf(node: ts.Node, name: string): string | undefined {
  const tag = ts.getJSDocTags(node).find(({ tagName }) => tagName.text === name);
  return tag && (ts.getTextOfJSDocComment(tag.comment) ?? "").trim();
}

export function nameOf(name: ts.Node): string {
  const isPlain =
    ts.isMemberName(name) || ts.isStringLiteralLike(name) || ts.isNumericLiteral(name);
  return isPlain ? name.text : name.getText();
}

/** Whether a variable, or a name in its pattern, is declared at the top level of its file. */
export function isTopLevelVariable(node: ts.Node): boolean {
  if (ts.isExportAssignment(node)) return !isDottedName(node.expression);
  if (ts.isBindingElement(node)) return isTopLevelVariable(node.parent.parent);
  const statement = node.parent?.parent;
  return (
    ts.isVariableDeclaration(node) &&
    ts.isVariableStatement(statement) &&
    ts.isSourceFile(statement.parent)
  );
}

/** `export default a.b` gives `a.b` another name. Any other expression makes a new constant. */
export function isDottedName(node: ts.Node): boolean {
  return ts.isPropertyAccessExpression(node)
    ? isDottedName(node.expression)
    : ts.isIdentifier(node);
}

export function isConstDeclaration(node: ts.Declaration): boolean {
  return (ts.getCombinedNodeFlags(node) & ts.NodeFlags.BlockScoped) === ts.NodeFlags.Const;
}

/** The function in `const name = () => …`. */
export function functionOfConstant(
  node: ts.Node,
): ts.ArrowFunction | ts.FunctionExpression | undefined {
  if (!ts.isVariableDeclaration(node) || !node.initializer) return undefined;
  const value = withoutParentheses(node.initializer);
  if (!ts.isArrowFunction(value) && !ts.isFunctionExpression(value)) return undefined;
  return ts.isIdentifier(node.name) && isConstDeclaration(node) ? value : undefined;
}

/** The first `this` in some code that means the same as it would just outside. */
export function thisIn(code: ts.Node): ts.Node | undefined {
  return ts.forEachChild(code, (node) => {
    if (node.kind === ts.SyntaxKind.ThisKeyword) return node;
    const hasItsOwn =
      ts.isClassLike(node) || (ts.isFunctionLike(node) && !ts.isArrowFunction(node));
    return hasItsOwn ? undefined : thisIn(node);
  });
}

/** What an array or object literal is on the left of `=`. */
export function isAssignmentPattern(node: ts.Node): node is ts.AssignmentPattern {
  return ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node);
}

export function extendsClause(node: ts.ClassLikeDeclaration): ts.HeritageClause | undefined {
  return node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

/** Whether a declaration names a function with no `this`, such as a static method. */
export function isPlainFunction(node: ts.Node): boolean {
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node)) return true;
  return ts.isMethodDeclaration(node) ? isStatic(node) : !!functionOfConstant(node);
}

/** The `?.` links of the chain that ends in a node, innermost first. */
export function optionalLinks(node: ts.Node): ts.OptionalChain[] {
  if (!ts.isOptionalChain(node)) return [];
  const isLink = !ts.isNonNullExpression(node) && node.questionDotToken;
  return [...optionalLinks(node.expression), ...(isLink ? [node] : [])];
}

export function endsChain(node: ts.Node): boolean {
  if (!ts.isOptionalChain(node)) return false;
  const { parent } = node;
  return !(ts.isOptionalChain(parent) && parent.expression === node);
}

/** The token that stands for a whole chain. The chain's own node stands for its last link. */
export function chainToken(node: ts.Node): ts.Node {
  return (optionalLinks(node)[0] as ts.PropertyAccessChain).questionDotToken!;
}
