import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type { Problem } from "../diagnostics/catalog.ts";
import { refuse, type Context } from "./context.ts";

const Kind = ts.SyntaxKind;

const SYNTAX: Partial<Record<ts.SyntaxKind, Problem>> = {
  [Kind.AwaitExpression]: problems.asynchronous(),
  [Kind.YieldExpression]: problems.generator(),
  [Kind.ThrowStatement]: problems.exceptions(),
  [Kind.ComputedPropertyName]: problems.reflection("A computed name"),
  [Kind.ClassDeclaration]: problems.notTopLevel("A class"),
  [Kind.ClassExpression]: problems.notTopLevel("A class"),
  [Kind.EnumDeclaration]: problems.notTopLevel("An enum"),
  [Kind.OmittedExpression]: problems.holes(),
  [Kind.BigIntLiteral]: problems.unsupportedType("bigint"),
  [Kind.RegularExpressionLiteral]: problems.regularExpression(),
  [Kind.ModuleDeclaration]: problems.unsupportedSyntax(
    "A namespace",
    "Use a file, and `import * as`.",
  ),
};

export function refuseSyntax(_: Context, node: ts.Node): never {
  const words = Kind[node.kind].replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const other = problems.unsupportedSyntax(
    `This ${words}`,
    "Write it with the constructs listed in docs/subset.md.",
  );
  // A hole has no text to underline.
  return refuse(SYNTAX[node.kind] ?? other, ts.isOmittedExpression(node) ? node.parent : node);
}

export function refuseAmbient(node: ts.Node): void {
  const modifiers = ts.canHaveModifiers(node) ? ts.getModifiers(node) : undefined;
  if (!modifiers?.some(({ kind }) => kind === Kind.DeclareKeyword)) return;
  refuse(problems.unsupportedSyntax("`declare`", "Define it, or import it."), node);
}
