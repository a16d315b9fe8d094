import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal } from "../hir/build.ts";
import type { Class, Item, Module, Stmt } from "../hir/nodes.ts";
import { declare } from "../ir/statements.ts";
import type { Commented, Trivia } from "../ir/trivia.ts";
import { commentAfter, triviaAt, triviaBefore } from "../source/comments.ts";
import { functionOfConstant, isStatic } from "../source/syntax.ts";
import { lowerClass } from "./classes.ts";
import type { Context } from "./context.ts";
import { lowerDeclaration, lowerDefaultExport, refuseOddDeclaration } from "./declarations.ts";
import { lowerFunction } from "./functions.ts";
import { keyOf } from "./keys.ts";
import { refuseTypes } from "./types.ts";
import { refuseAmbient, refuseSyntax } from "./unsupported.ts";
import { variableOf } from "./variables.ts";

type Uncommented<T> = T extends unknown ? Omit<T, keyof Commented> : never;

/** What one statement or member adds to its module. */
interface Part {
  items: Item[];
  code: Stmt[];
}

const NOTHING: Part = { items: [], code: [] };
const withItem = (item: Uncommented<Item>): Part => ({
  items: [{ ...item, before: [] }],
  code: [],
});
const joined = (parts: Part[]): Part => ({
  items: parts.flatMap(({ items }) => items),
  code: parts.flatMap(({ code }) => code),
});

export function lowerModule(cx: Context): Module {
  const { file } = cx;
  refuseTypes(cx, file);
  const { items, code } = cx.inside({ exit: () => [] }, () =>
    joined(file.statements.map((each) => commented(cx, each, () => lowerTopLevel(cx, each)))),
  );
  return {
    file,
    items: [...items, { kind: "note", before: triviaAt(file, file.statements.end) }],
    start: {
      name: "start",
      role: "module",
      parameters: [],
      mustReturn: false,
      typeParameters: [],
      body: code,
      node: file,
    },
  };
}

/** Gives a node's comments to what it adds. */
function commented(cx: Context, node: ts.Node, lower: () => Part): Part {
  const { items, code } = cx.attemptChecked(node, lower, () => NOTHING);
  const [before, after] = [triviaBefore(node), commentAfter(node)];
  if (items.length > 0) return { items: [{ ...items[0], before, after }, ...items.slice(1)], code };
  if (code.length > 0) return { items, code: [...before, ...code, ...(after ? [after] : [])] };
  return { items: [{ kind: "note", before: standaloneComments(node, before) }], code };
}

function lowerTopLevel(cx: Context, node: ts.Statement): Part {
  refuseAmbient(node);
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return NOTHING;
  if (ts.isExportAssignment(node)) return withCode(lowerDefaultExport(cx, node));
  if (ts.isFunctionDeclaration(node)) return node.body ? withFunction(cx, node, node) : NOTHING;
  if (ts.isClassDeclaration(node)) return withClass(cx, node);
  if (ts.isEnumDeclaration(node)) return withEnum(cx, node);
  if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
    return withItem({ kind: "type", key: keyOf(node)! });
  if (!ts.isVariableStatement(node)) return withCode(cx.statement(node));
  refuseOddDeclaration(cx, node.declarationList);
  return joined(
    node.declarationList.declarations.map((each) => {
      const fn = functionOfConstant(each);
      return fn ? withFunction(cx, fn, each) : withCode(lowerDeclaration(cx, each));
    }),
  );
}

function withCode(code: Stmt[]): Part {
  const items = code.flatMap((each): Item[] => {
    const variable = each.kind === "declare" ? each.variable : undefined;
    return variable?.key ? [{ kind: "variable", key: variable.key, variable, before: [] }] : [];
  });
  return { items, code };
}

function withFunction(cx: Context, node: ts.FunctionLikeDeclaration, named: ts.Declaration): Part {
  return withItem({ kind: "function", key: keyOf(named), fn: lowerFunction(cx, node, named) });
}

function withClass(cx: Context, node: ts.ClassDeclaration): Part {
  for (const decorated of [node, ...node.members]) refuseDecorators(cx, decorated);
  const lowered = lowerClass(cx, node);
  const hasConstructor = lowered.init.node !== node;
  const members = node.members
    .filter(
      (each) =>
        !ts.isPropertyDeclaration(each) || isStatic(each) || ts.isComputedPropertyName(each.name),
    )
    .map((each) => commented(cx, each, () => withMember(cx, lowered, each)));
  return joined([
    withItem({ kind: "class", key: lowered.key, class: lowered }),
    hasConstructor ? NOTHING : withItem({ kind: "function", fn: lowered.init }),
    ...members,
  ]);
}

function withMember(cx: Context, owner: Class, node: ts.ClassElement): Part {
  if (node.name && ts.isComputedPropertyName(node.name)) refuseSyntax(cx, node.name);
  if (ts.isPropertyDeclaration(node)) return withCode(lowerDeclaration(cx, node));
  if (ts.isClassStaticBlockDeclaration(node)) return withCode(cx.statement(node.body));
  if (ts.isSemicolonClassElement(node)) return NOTHING;
  if (!ts.isFunctionLike(node) || ts.isIndexSignatureDeclaration(node)) refuseSyntax(cx, node);
  const code = node as ts.FunctionLikeDeclaration;
  if (!code.body) return NOTHING;
  if (isStatic(code)) return withFunction(cx, code, code);
  const { init, methods, getters, setters } = owner;
  const all = [init, ...methods.values(), ...getters.values(), ...setters.values()];
  return withItem({ kind: "function", fn: all.find((each) => each.node === node)! });
}

function withEnum(cx: Context, node: ts.EnumDeclaration): Part {
  const members = node.members.flatMap((member): Stmt[] => {
    const value = member.initializer
      ? cx.expression(member.initializer)
      : literal(cx.checker.getConstantValue(member) ?? 0);
    const after = commentAfter(member);
    return [
      ...triviaBefore(member),
      declare(variableOf(cx, member), value),
      ...(after ? [after] : []),
    ];
  });
  return withItem({ kind: "enum", key: keyOf(node)!, name: node.name.text, members });
}

function refuseDecorators(cx: Context, node: ts.Node): void {
  const odd = (node as ts.HasModifiers).modifiers?.find(
    (each) => ts.isDecorator(each) || each.kind === ts.SyntaxKind.AccessorKeyword,
  );
  const problem = problems.unsupportedSyntax("A decorator or `accessor`", "Use a plain member.");
  if (odd) cx.report(problem, odd);
}

/** The comments before something that leaves no trace: those about it go, a file's header stays. */
function standaloneComments(node: ts.Node, before: Trivia[]): Trivia[] {
  if (node.pos === 0 && ts.isImportDeclaration(node)) return [...before, { kind: "blank" }];
  return before.slice(0, before.findLastIndex(({ kind }) => kind === "blank") + 1);
}
