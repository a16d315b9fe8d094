import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type { Problem } from "../diagnostics/catalog.ts";
import { refuse, type Context } from "./context.ts";

const Kind = ts.SyntaxKind;

const SYNTAX: Partial<Record<ts.SyntaxKind, Problem>> = {
  [Kind.ArrowFunction]: problems.closure(),
  [Kind.FunctionExpression]: problems.closure(),
  [Kind.FunctionDeclaration]: problems.closure(),
  [Kind.MethodDeclaration]: problems.closure(),
  [Kind.GetAccessor]: problems.closure(),
  [Kind.SetAccessor]: problems.closure(),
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
  [Kind.ExportAssignment]: problems.unsupportedSyntax(
    "Exporting an expression",
    "Use `export const`.",
  ),
  [Kind.ClassStaticBlockDeclaration]: problems.unsupportedSyntax(
    "A static block",
    "Put its statements after the class.",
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

const listed = (names: string): Set<string> => new Set(names.split(" "));
const RESIZING = listed(
  "push pop shift unshift splice concat slice map filter flat flatMap subarray",
);
const FRACTIONAL = listed(
  "sin cos tan asin acos atan atan2 sqrt cbrt hypot exp log log2 log10 fround PI E SQRT2 NaN Infinity parseFloat toFixed",
);
const BUILDS_STRING = listed(
  "String toString padStart padEnd toUpperCase toLowerCase repeat substring charAt join",
);

const REMEDIES = new Map([
  ["random", "Use `random(low, high)` from gamebuino-ts."],
  ["round", "Use `Math.floor((2 * a + b) / (2 * b))` to round a / b."],
  ["ceil", "Use `Math.floor((a + b - 1) / b)` to round a / b up."],
  ["Date", "Count frames with `gb.frameCount`."],
  ["setTimeout", "Count frames with `gb.frameCount`."],
]);

/** Refuses a name from JavaScript's standard library, with the best advice that there is for it. */
export function refuseBuiltin(name: string, node: ts.Node): never {
  if (name === "undefined") refuse(problems.undefinedValue("This has no value"), node);
  if (name === "Promise" || name === "then") refuse(problems.asynchronous(), node);
  if (RESIZING.has(name)) refuse(problems.resizing(name), node);
  if (FRACTIONAL.has(name)) refuse(problems.fraction(`\`${name}\` works with fractions`), node);
  if (BUILDS_STRING.has(name)) refuse(problems.builtString(), node);
  const remedy =
    REMEDIES.get(name) ??
    "Write it with a loop over an array of fixed size. docs/subset.md lists what is built in.";
  return refuse(problems.unsupportedBuiltin(name, remedy), node);
}
