import { posix } from "node:path";
import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { capitalised, literal } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Fn, Item, Module, Stmt, Trivia } from "../ir/nodes.ts";
import { root, VOID } from "../ir/types.ts";
import { commentAfter, triviaAt, triviaBefore } from "../source/comments.ts";
import { refuse, type Context } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { functionOf } from "./functions.ts";
import { lowerStatement, refuseAmbient } from "./statements.ts";
import { extendsClause, functionOfConstant, isStatic } from "./syntax.ts";
import { structOfClass } from "./types.ts";
import { refuseSyntax } from "./unsupported.ts";
import {
  declareRefused,
  declareVariable,
  lowerDeclaration,
  lowerDefaultExport,
  refuseOddDeclaration,
  variableOf,
} from "./variables.ts";

/** Lowers a file's top level. The bodies of its functions wait until every file is done. */
export class ModuleLowering {
  readonly module: Module;
  readonly bodies: ts.Declaration[] = [];

  constructor(
    private readonly cx: Context,
    file: ts.SourceFile,
  ) {
    const path = posix.relative(posix.dirname(cx.sources.entry.fileName), file.fileName);
    const words = path.replace(/\.m?ts$/, "").split(/[^\p{L}\p{N}]+/u);
    const start: Fn = {
      name: `start${words.map(capitalised).join("")}Module`,
      role: "module",
      parameters: [],
      signature: { parameters: [], result: { type: VOID } },
      body: [],
      defaults: new Map(),
      node: file,
    };
    this.module = { path, items: [], start };
    cx.allFunctions.push(start);
    cx.inside(start, () => file.statements.forEach((statement) => this.addStatement(statement)));
    this.module.items.push({ kind: "note", before: triviaAt(file, file.statements.end) });
  }

  /** Runs `add`, and gives the node's comments to what it added. */
  private withComments(node: ts.Node, add: () => void): void {
    const { items, start } = this.module;
    const [firstItem, firstStatement] = [items.length, start.body.length];
    this.cx.attemptChecked(node, add, () => {});
    const before = triviaBefore(node);
    const after = commentAfter(node);
    if (items.length > firstItem) {
      items[firstItem].before = before;
      items[firstItem].after = after;
    } else if (start.body.length > firstStatement) {
      start.body.splice(firstStatement, 0, ...before);
      if (after) start.body.push(after);
    } else {
      items.push({ kind: "note", before: standaloneComments(node, before) });
    }
  }

  private addStatement(node: ts.Statement): void {
    this.withComments(node, () => {
      refuseAmbient(node);
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
      if (ts.isExportAssignment(node)) return this.addCode(lowerDefaultExport(this.cx, node));
      if (ts.isFunctionDeclaration(node)) return node.body && this.addFunction(node);
      if (ts.isClassDeclaration(node)) return this.addClass(node);
      if (ts.isEnumDeclaration(node)) return this.addEnum(node);
      if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
        return this.addType(node);
      if (!ts.isVariableStatement(node)) return this.addCode(lowerStatement(this.cx, node));
      refuseOddDeclaration(this.cx, node.declarationList);
      for (const each of node.declarationList.declarations) {
        if (functionOfConstant(each)) this.addFunction(each);
        else
          this.addCode(
            this.cx.attempt(
              () => lowerDeclaration(this.cx, each),
              () => declareRefused(this.cx, each),
            ),
          );
      }
    });
  }

  private addCode(statements: Stmt[]): void {
    for (const statement of statements) {
      this.module.start.body.push(statement);
      if (statement.kind !== "declare" || statement.variable.owner) continue;
      this.module.items.push({ kind: "declare", variable: statement.variable, before: [] });
    }
  }

  private addFunction(node: ts.Declaration): void {
    const fn = functionOf(this.cx, node);
    if (fn.struct) root(fn.struct).methods.push(fn);
    this.module.items.push({ kind: "function", fn, before: [] });
    this.bodies.push(node);
  }

  /** Its comments stay with the code that it is written in. */
  addInnerFunction(node: ts.Declaration): void {
    this.module.items.splice(-1, 0, {
      kind: "function",
      fn: functionOf(this.cx, node),
      before: [],
    });
  }

  /** A type becomes a struct only if the game uses it, which is known at the end. */
  private addType(node: ts.InterfaceDeclaration | ts.TypeAliasDeclaration): void {
    const item: Item = { kind: "note", before: [] };
    this.module.items.push(item);
    this.cx.afterwards.push(() => {
      const struct = this.cx.structs.get(this.cx.checker.getTypeAtLocation(node.name));
      if (struct) Object.assign(item, { kind: "struct", struct });
      else Object.assign(item, { before: standaloneComments(node, item.before), after: undefined });
    });
  }

  private addClass(node: ts.ClassDeclaration): void {
    const { cx } = this;
    const parent = extendsClause(node);
    if (parent) cx.found.report(problems.inheritance(), parent);
    if (node.typeParameters) cx.found.report(problems.generic(), node.typeParameters[0]);
    this.module.items.push({ kind: "struct", struct: structOfClass(cx, node), before: [] });
    if (!node.members.some(ts.isConstructorDeclaration)) this.addFunction(node);
    for (const decorated of [node, ...node.members]) refuseDecorators(cx, decorated);
    for (const member of node.members) {
      const isField = ts.isPropertyDeclaration(member) && !isStatic(member);
      if (member.name && ts.isComputedPropertyName(member.name)) refuseSyntax(cx, member.name);
      if (!isField) this.withComments(member, () => this.addMember(node, member));
    }
  }

  private addMember(owner: ts.ClassDeclaration, node: ts.ClassElement): void {
    if (ts.isPropertyDeclaration(node)) return this.addCode(lowerDeclaration(this.cx, node));
    if (ts.isClassStaticBlockDeclaration(node))
      return this.addCode(lowerStatement(this.cx, node.body));
    if (ts.isSemicolonClassElement(node)) return;
    if (!ts.isFunctionLike(node) || ts.isIndexSignatureDeclaration(node))
      refuseSyntax(this.cx, node);
    if ("body" in node && node.body)
      this.addFunction(ts.isConstructorDeclaration(node) ? owner : node);
  }

  private addEnum(node: ts.EnumDeclaration): void {
    const { cx } = this;
    const enumeration = { name: node.name.text };
    const members = node.members.flatMap((member): Stmt[] => {
      variableOf(cx, member).group = enumeration;
      const value = member.initializer
        ? lowerExpression(cx, member.initializer)
        : literal(cx.checker.getConstantValue(member) ?? 0);
      if (constantValue(value) === undefined) {
        refuse(problems.unsupportedSyntax("A computed enum member", "Give it a constant."), member);
      }
      const after = commentAfter(member);
      return [
        ...triviaBefore(member),
        ...declareVariable(cx, member, value),
        ...(after ? [after] : []),
      ];
    });
    this.module.items.push({ kind: "enum", enumeration, members, before: [] });
  }
}

function refuseDecorators(cx: Context, node: ts.Node): void {
  const odd = (node as ts.HasModifiers).modifiers?.find(
    (each) => ts.isDecorator(each) || each.kind === ts.SyntaxKind.AccessorKeyword,
  );
  const problem = problems.unsupportedSyntax("A decorator or `accessor`", "Use a plain member.");
  if (odd) cx.found.report(problem, odd);
}

/** The comments before something that leaves no trace: those about it go, a file's header stays. */
function standaloneComments(node: ts.Node, before: Trivia[]): Trivia[] {
  if (node.pos === 0 && ts.isImportDeclaration(node)) return [...before, { kind: "blank" }];
  return before.slice(0, before.findLastIndex(({ kind }) => kind === "blank") + 1);
}
