import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type { Problem } from "../diagnostics/catalog.ts";
import { refuse, type Context } from "./context.ts";

const Kind = ts.SyntaxKind;

const LITERAL_ACCESSOR = problems.unsupportedSyntax(
  "An accessor outside a class",
  "Write a class.",
);

const SYNTAX: Partial<Record<ts.SyntaxKind, Problem>> = {
  [Kind.GetAccessor]: LITERAL_ACCESSOR,
  [Kind.SetAccessor]: LITERAL_ACCESSOR,
  [Kind.AwaitExpression]: problems.asynchronous(),
  [Kind.YieldExpression]: problems.asynchronous(),
  [Kind.TryStatement]: problems.exceptions(),
  [Kind.ThrowStatement]: problems.exceptions(),
  [Kind.SpreadElement]: problems.spread(),
  [Kind.SpreadAssignment]: problems.spread(),
  [Kind.SuperKeyword]: problems.inheritance(),
  [Kind.ForInStatement]: problems.reflection("`for…in`"),
  [Kind.TypeOfExpression]: problems.reflection("`typeof`"),
  [Kind.DeleteExpression]: problems.reflection("`delete`"),
  [Kind.InKeyword]: problems.reflection("`in`"),
  [Kind.InstanceOfKeyword]: problems.reflection("`instanceof`"),
  [Kind.ComputedPropertyName]: problems.reflection("A computed name"),
  [Kind.ClassDeclaration]: problems.notTopLevel("A class"),
  [Kind.ClassExpression]: problems.notTopLevel("A class"),
  [Kind.EnumDeclaration]: problems.notTopLevel("An enum"),
  [Kind.VoidExpression]: problems.undefinedValue("`void` gives no value"),
  [Kind.OmittedExpression]: problems.undefinedValue("This array has a hole"),
  [Kind.BigIntLiteral]: problems.unsupportedType("bigint"),
  [Kind.RegularExpressionLiteral]: problems.unsupportedType("RegExp"),
  [Kind.TaggedTemplateExpression]: problems.builtString(),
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
  return refuse(SYNTAX[node.kind] ?? other, node);
}
