import { ts } from "ts-morph";
import {
  endsChain,
  isAssignment,
  isTopLevelVariable,
  withoutParentheses,
} from "../source/syntax.ts";
import { writeAssignment, writeStep } from "./assignments.ts";
import { markOf, writeBody, writeField, writeForEach, writeModule } from "./bodies.ts";
import { writeParameter, writeReturn, writeTurn } from "./bodies.ts";
import { writeChain } from "./chains.ts";
import { functionsIn, writeJump, writeSwitch } from "./jumps.ts";
import type { Names } from "./names.ts";
import { declarators } from "./patterns.ts";
import type { Plan, Render } from "./plan.ts";
import { privateFieldReaders } from "./variables.ts";
import { countLineBreaks, lineBreaksIn, type Writer } from "./writer.ts";

const Kind = ts.SyntaxKind;

const LEAVES_NO_CODE = new Set([
  Kind.ImportDeclaration,
  Kind.ExportDeclaration,
  Kind.ExportAssignment,
  Kind.ExportKeyword,
  Kind.DefaultKeyword,
  Kind.QuestionDotToken,
]);

/** Copies a module's TypeScript, with the plan's checks and the script's names, line for line. */
export class Rewriter implements Writer {
  readonly standIns = new Map<ts.Node, string>();

  constructor(
    readonly plan: Plan,
    readonly names: Names,
    readonly file: ts.SourceFile,
  ) {}

  module(): string {
    const { file } = this;
    const placed = (each: ts.Statement): string =>
      `${lineBreaksIn(file, each.pos, each.getStart(file))}${this.statement(each)};`;
    return writeModule(this, () => file.statements.map(placed).join(""));
  }

  wrapped(node: ts.Node, text: string): string {
    return this.plan.values.apply(node, text, this.render);
  }

  readonly render: Render = (node) => {
    const standIn = this.standIns.get(node);
    if (standIn) return standIn;
    if (endsChain(node)) return writeChain(this, node);
    if (ts.isVariableDeclaration(node)) return this.declaration(node);
    // A loop must stay next to its labels.
    if (ts.isLabeledStatement(node.parent) && ts.isStatement(node)) return this.plain(node);
    let inner = node;
    while (ts.isLabeledStatement(inner)) inner = inner.statement;
    return this.wrapped(inner, this.plain(node));
  };

  readonly plain: Render = (node) => {
    const { plan, names, render } = this;
    const replacement = plan.replacements.get(node);
    if (replacement) return replacement(render);
    if (ts.isIdentifier(node)) return names.ofUse(node) ?? node.text;
    if (ts.isNumericLiteral(node)) return node.text;
    if (ts.isExportAssignment(node) && isTopLevelVariable(node))
      return `const ${names.ofDeclaration(node)} = ${render(node.expression)};`;
    if (LEAVES_NO_CODE.has(node.kind)) return "";
    const isType = ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
    if (isType || ts.isInterfaceDeclaration(node)) return node.getText(this.file);
    if (ts.isPropertyAccessExpression(node)) return this.member(node);
    if (ts.isElementAccessExpression(node)) return this.element(node);
    if (ts.isCallExpression(node)) return this.call(node);
    if (ts.isShorthandPropertyAssignment(node)) return `${node.name.text}: ${render(node.name)}`;
    if (ts.isEnumMember(node) && !node.initializer) return names.numbered(node);
    if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return writeForEach(this, node);
    if (ts.isBreakOrContinueStatement(node) && node.label) return writeJump(node, node.label);
    if (ts.isSwitchStatement(node) && functionsIn(node.caseBlock).some(({ body }) => body))
      return writeSwitch(this, node, this.copy(node.caseBlock));
    if (ts.isReturnStatement(node))
      return writeReturn(this, ts.findAncestor(node, ts.isFunctionLike)!, node.expression);
    if (isAssignment(node)) return writeAssignment(this, node);
    if (isStep(node)) return writeStep(this, node);
    if (ts.isDeleteExpression(node))
      return `delete ${this.plain(withoutParentheses(node.expression))}`;
    if (isPower(node)) {
      const operands = [node.left, node.right].map(render);
      return `${plan.helper("math")}.pow(${operands.join(", ")})`;
    }
    if (ts.isClassDeclaration(node))
      return `${this.named(node).slice(0, -1)}${privateFieldReaders(node)} }`;
    return ts.isFunctionDeclaration(node) ? this.named(node) : this.copy(node);
  };

  /** A node's own text, around its rewritten children. */
  private copy(node: ts.Node): string {
    const { file } = this;
    let [text, copiedTo] = ["", node.getStart(file)];
    ts.forEachChild(node, (child) => {
      text += file.text.slice(copiedTo, child.getStart(file)) + this.child(node, child);
      copiedTo = child.end;
    });
    return text + file.text.slice(copiedTo, node.end);
  }

  private child(parent: ts.Node, node: ts.Node): string {
    if (ts.isBlock(parent) || (ts.isCaseOrDefaultClause(parent) && ts.isStatement(node)))
      return this.statement(node);
    if (ts.isIterationStatement(parent, false) && parent.statement === node)
      return writeTurn(this, parent, "");
    if (ts.isFunctionLike(parent) && "body" in parent && parent.body) {
      if (parent.body === node) return writeBody(this, parent);
      if (ts.isParameter(node)) return writeParameter(this, node);
    }
    if (ts.isPropertyDeclaration(parent) && parent.initializer === node)
      return writeField(this, node);
    // A check around the class would be what `new` constructs.
    if (ts.isNewExpression(parent) && parent.expression === node) return `(${this.render(node)})`;
    return this.render(node);
  }

  /** One of a list of statements. */
  private statement(node: ts.Node): string {
    if (ts.isFunctionDeclaration(node) && ts.isCaseOrDefaultClause(node.parent)) return "";
    const text = (this.plan.prefaces.get(node) ?? "") + markOf(this, node) + this.render(node);
    const lost = countLineBreaks(node.getText(this.file)) - countLineBreaks(text);
    return lost > 0 ? text + "\n".repeat(lost) : text;
  }

  private declaration(node: ts.VariableDeclaration): string {
    const { name, initializer } = node;
    if (!initializer) return this.plain(name);
    const gap = lineBreaksIn(this.file, name.end, initializer.getStart(this.file));
    return declarators(this, name, gap + this.wrapped(node, this.render(initializer)));
  }

  private member(node: ts.PropertyAccessExpression): string {
    const { expression, name } = node;
    const renamed = this.names.isModuleMember(node) && this.names.ofUse(node);
    if (renamed) return renamed;
    const gap = lineBreaksIn(this.file, expression.end, name.end);
    return `${this.render(expression)} ${gap}.${name.text}`;
  }

  /** The access stays in the game's code, where the engine sees one kind of array. */
  private element(node: ts.ElementAccessExpression): string {
    const { plan } = this;
    const [array, index] = [node.expression, node.argumentExpression].map(this.render);
    if (!plan.indexed.has(node)) return `${array}[${index}]`;
    // The index may change the array's length, or what its name stands for.
    const held = plan.local();
    const checked = plan.check("index", node, `(${index})`, `${held}.length`);
    return ts.isIdentifier(node.expression) && !array.endsWith(")")
      ? `${array}[${held} = ${array}, ${checked}]`
      : `${plan.call("first", `${held} = ${array}`)}[${checked}]`;
  }

  /** A check around `object.method` would lose the object. */
  private call(node: ts.CallExpression): string {
    const { plan, standIns } = this;
    const { expression: callee } = node;
    const isChecked =
      ts.isPropertyAccessExpression(callee) &&
      plan.values.has(callee) &&
      callee.expression.kind !== Kind.SuperKeyword &&
      !this.names.isModuleMember(callee);
    if (!isChecked) return this.copy(node);
    const object = plan.local();
    const kept = `${object} = ${this.render(callee.expression)}`;
    standIns.set(callee.expression, object);
    const method = plan.inOrder(kept, this.render(callee));
    standIns.delete(callee.expression);
    return `${method}.call(${[object, ...node.arguments.map(this.render)].join(", ")})`;
  }

  /** Gives `export default function () {}` a name, or the same with a class. */
  private named(node: ts.FunctionDeclaration | ts.ClassDeclaration): string {
    if (node.name) return this.copy(node);
    const keyword = /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*(?:abstract\s+)?(?:function|class)/;
    return this.copy(node).replace(
      keyword,
      (found) => `${found} ${this.names.ofDeclaration(node)}`,
    );
  }
}

function isStep(node: ts.Node): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  if (!ts.isPrefixUnaryExpression(node)) return ts.isPostfixUnaryExpression(node);
  return node.operator === Kind.PlusPlusToken || node.operator === Kind.MinusMinusToken;
}

function isPower(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === Kind.AsteriskAsteriskToken;
}
