import { ts } from "ts-morph";

export type Literal = string | number | { [key: string]: Literal };

const LONGEST_TEXT = 1_000_000;

export class NotConstant extends Error {
  constructor(readonly node: ts.Node) {
    super();
  }
}

/** Works out literals, and what one file's constants make of them. Throws `NotConstant`. */
export class Literals {
  private readonly constants = new Map<ts.Node, Literal>();

  constructor(private readonly checker: ts.TypeChecker) {}

  valueOf(node: ts.Expression): Literal {
    const value = this.attempt(node);
    if (value === undefined || (typeof value === "string" && value.length > LONGEST_TEXT))
      throw new NotConstant(node);
    return value;
  }

  private attempt(node: ts.Expression): Literal | undefined {
    if (ts.isStringLiteralLike(node)) return node.text;
    if (ts.isNumericLiteral(node)) return Number(node.text);
    if (
      ts.isParenthesizedExpression(node) ||
      ts.isAsExpression(node) ||
      ts.isSatisfiesExpression(node)
    )
      return this.valueOf(node.expression);
    if (ts.isIdentifier(node)) return this.constant(this.checker.getSymbolAtLocation(node), node);
    if (ts.isTemplateExpression(node)) {
      const spans = node.templateSpans.map(
        ({ expression, literal }) => `${this.valueOf(expression)}${literal.text}`,
      );
      return node.head.text + spans.join("");
    }
    if (ts.isObjectLiteralExpression(node))
      return Object.fromEntries(node.properties.flatMap((each) => this.fieldsOf(each)));
    if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken)
      return -Number(this.valueOf(node.operand));
    return ts.isBinaryExpression(node) ? this.operation(node) : undefined;
  }

  private operation({ left, operatorToken, right }: ts.BinaryExpression): Literal | undefined {
    const [first, second] = [this.valueOf(left), this.valueOf(right)];
    const operator = operatorToken.getText();
    if (typeof first !== "number" || typeof second !== "number")
      return operator === "+" ? `${first}${second}` : undefined;
    const results = {
      "+": first + second,
      "-": first - second,
      "*": first * second,
      "/": first / second,
    };
    return results[operator as keyof typeof results];
  }

  /** A constant declared further down has no value yet, which also rules out a cycle. */
  private constant(symbol: ts.Symbol | undefined, use: ts.Node): Literal | undefined {
    const node = symbol?.valueDeclaration;
    if (!node || !ts.isVariableDeclaration(node) || !node.initializer) return undefined;
    if (!(node.parent.flags & ts.NodeFlags.Const) || node.end > use.pos) return undefined;
    if (!this.constants.has(node)) this.constants.set(node, this.valueOf(node.initializer));
    const value = this.constants.get(node);
    // The fields of an object could be changed before the call, unless it is `as const`.
    const isFrozen =
      ts.isAsExpression(node.initializer) && ts.isConstTypeReference(node.initializer.type);
    return typeof value !== "object" || isFrozen ? value : undefined;
  }

  private fieldsOf(node: ts.ObjectLiteralElementLike): [string, Literal][] {
    if (ts.isSpreadAssignment(node)) return Object.entries(this.valueOf(node.expression));
    if (ts.isPropertyAssignment(node) && !ts.isComputedPropertyName(node.name))
      return [[node.name.text, this.valueOf(node.initializer)]];
    const symbol = this.checker.getShorthandAssignmentValueSymbol(node);
    const value = this.constant(symbol, node);
    if (value === undefined) throw new NotConstant(node);
    return [[symbol!.name, value]];
  }
}
