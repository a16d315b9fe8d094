import { ts } from "ts-morph";
import { isAssignment } from "../lower/assignments.ts";
import { isAssignmentPattern, isTopLevelVariable, withoutParentheses } from "../lower/syntax.ts";
import type { Names } from "./names.ts";
import { assignments, declarators } from "./patterns.ts";
import type { Plan, Render } from "./plan.ts";

const Kind = ts.SyntaxKind;

const LEAVES_NO_CODE = new Set([
  Kind.ImportDeclaration,
  Kind.ExportDeclaration,
  Kind.ExportAssignment,
  Kind.ExportKeyword,
  Kind.DefaultKeyword,
]);

/** Copies a module's TypeScript, with the plan's checks and the script's names. */
export class Rewriter {
  /** The new names of parameters that were patterns. */
  private readonly parameterNames = new Map<ts.Node, string>();

  constructor(
    private readonly plan: Plan,
    private readonly names: Names,
    private readonly file: ts.SourceFile,
  ) {}

  module(): string {
    const { plan, file } = this;
    const { bytes } = plan.frames.get(file)!;
    const statements = file.statements.map(this.render);
    return [plan.check("enter", file, bytes), ...statements, plan.call("leave", bytes)].join(";\n");
  }

  private readonly render: Render = (node) =>
    this.plan.wrapped(node, this.withoutWrappers(node), this.render);

  private readonly withoutWrappers: Render = (node) => {
    const { plan, names, render } = this;
    const replacement = plan.replacements.get(node);
    if (replacement) return replacement(render);
    if (ts.isIdentifier(node)) return names.ofUse(node) ?? node.text;
    if (ts.isExportAssignment(node) && isTopLevelVariable(node))
      return `const ${names.ofDeclaration(node)} = ${render(node.expression)};`;
    if (LEAVES_NO_CODE.has(node.kind)) return "";
    if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node)) return node.getText(this.file);
    if (ts.isPropertyAccessExpression(node)) return this.member(node);
    if (ts.isElementAccessExpression(node)) return this.element(node);
    if (ts.isShorthandPropertyAssignment(node)) return `${node.name.text}: ${render(node.name)}`;
    if (ts.isEnumMember(node) && !node.initializer) return names.numbered(node);
    if (ts.isReturnStatement(node)) return this.return(node);
    if (ts.isForOfStatement(node)) return this.forOf(node);
    if (ts.isVariableDeclaration(node) && !ts.isIdentifier(node.name))
      return declarators(plan, node.name, render(node.initializer!), render);
    if (isAssignment(node) && isAssignmentPattern(node.left)) {
      const isFlat =
        ts.isArrayLiteralExpression(node.left) && !node.left.elements.some(isAssignmentPattern);
      if (!isFlat || !ts.isArrayLiteralExpression(withoutParentheses(node.right)))
        return assignments(plan, node.left, node.right, render, this.withoutWrappers);
    }
    if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) {
      if (!node.name) return this.anonymousDefault(node);
    }
    return this.copy(node);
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
    const { plan } = this;
    if (ts.isIterationStatement(parent, false) && parent.statement === node)
      return `{ ${plan.check("step", parent)}; ${this.render(node)} }`;
    if (plan.frames.has(parent) && (parent as ts.FunctionLikeDeclaration).body === node)
      return this.body(parent as ts.FunctionLikeDeclaration);
    // A parameter's own checks come in the body.
    if (ts.isParameter(node)) return this.withoutWrappers(node);
    if (ts.isParameter(parent) && parent.name === node && !ts.isIdentifier(node)) {
      this.parameterNames.set(parent, plan.temporary());
      return this.parameterNames.get(parent)!;
    }
    return this.render(node);
  }

  private member(node: ts.PropertyAccessExpression): string {
    const renamed = this.names.isModuleMember(node) && this.names.ofUse(node);
    return renamed || `${this.render(node.expression)} .${node.name.text}`;
  }

  /** The access stays in the game's code, where the engine sees one kind of array. */
  private element(node: ts.ElementAccessExpression): string {
    const { plan } = this;
    const [array, index] = [node.expression, node.argumentExpression].map(this.render);
    if (!this.names.hasElements(node.expression)) return `${array}[${index}]`;
    const isName = ts.isIdentifier(node.expression) && !array.endsWith(")");
    const object = isName ? array : plan.call("first", `${plan.held} = ${array}`);
    const length = `${isName ? array : plan.held}.length`;
    return `${object}[${plan.check("index", node, length, `(${index})`)}]`;
  }

  private body(fn: ts.FunctionLikeDeclaration): string {
    const { plan, render } = this;
    const { bytes, hasResult } = plan.frames.get(fn)!;
    const name = ts.getNameOfDeclaration(fn) ?? fn;
    const prologue = fn.parameters.map((parameter) => {
      const whole = this.parameterNames.get(parameter);
      return whole
        ? `let ${declarators(plan, parameter.name, whole, render)};`
        : `${plan.wrapped(parameter, render(parameter.name), render)};`;
    });
    const body = render(fn.body!);
    const end = hasResult ? plan.check("noResult", name) : plan.call("leave", bytes);
    const rest = ts.isBlock(fn.body!)
      ? `${body} ${end};`
      : `return ${plan.call("leave", bytes, body)};`;
    return `{ var ${plan.held}; ${plan.check("enter", name, bytes)}; ${prologue.join(" ")} ${rest} }`;
  }

  private return(node: ts.ReturnStatement): string {
    const frame = this.plan.frames.get(ts.findAncestor(node, ts.isFunctionLike)!);
    if (!frame) return this.copy(node);
    const result = node.expression ? [`(${this.render(node.expression)})`] : [];
    return `return ${this.plan.call("leave", frame.bytes, ...result)};`;
  }

  private forOf(node: ts.ForOfStatement): string {
    const { plan, render } = this;
    const [declaration] = (node.initializer as ts.VariableDeclarationList).declarations;
    const item = plan.temporary();
    const value = plan.wrapped(declaration, item, render);
    const array = plan.check("notNull", node.expression, render(node.expression));
    const body = this.child(node, node.statement);
    return `for (const ${item} of ${array}) { let ${declarators(plan, declaration.name, value, render)}; ${body} }`;
  }

  /** `export default function () {}`, or the same with a class. */
  private anonymousDefault(node: ts.FunctionDeclaration | ts.ClassDeclaration): string {
    const keyword = /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*(?:abstract\s+)?(?:function|class)/;
    return this.copy(node).replace(
      keyword,
      (found) => `${found} ${this.names.ofDeclaration(node)}`,
    );
  }
}
