import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal } from "../hir/build.ts";
import type { Expr } from "../hir/nodes.ts";
import { TYPED_ARRAYS } from "../ir/integers.ts";
import type { Binding, BoundArgument } from "../ir/library.ts";
import { tagOf } from "../source/syntax.ts";
import { refuse, type Context } from "./context.ts";
import { annotationOf } from "./hints.ts";
import { libraryTypeOf } from "./library-types.ts";

// The facade's members say how they are written in C++: see docs/bindings.md.

function bindingOf(declaration: ts.Declaration, effect: Binding["effect"], at: ts.Node): Binding {
  const owner = ts.isConstructorDeclaration(declaration) ? declaration.parent : declaration;
  const name = ts.getNameOfDeclaration(owner)?.getText() ?? "";
  const template = tagOf(declaration, "cpp");
  const remedy = "It belongs to the emulator. See docs/facade.md.";
  if (!template) refuse(problems.unsupportedBuiltin(name, remedy), at);
  const length = tagOf(declaration, "length");
  const tagged = (["pure", "reads"] as const).find((tag) => tagOf(declaration, tag) !== undefined);
  return {
    name,
    template,
    effect: tagged ?? effect,
    isConstant: ts.isVariableDeclaration(declaration),
    length: length ? Number(length) : undefined,
  };
}

const receiverArgument = (receiver: Expr[]): BoundArgument[] =>
  receiver.map(() => ({ name: "this", operands: [0], isWritten: true }));

/** A constant or a property. */
export function lowerFacadeValue(
  cx: Context,
  declaration: ts.Declaration,
  receiver: Expr[],
  node: ts.Node,
): Expr {
  if (ts.isEnumMember(declaration)) return literal(cx.checker.getConstantValue(declaration)!, node);
  if (ts.isPropertySignature(declaration) && tagOf(declaration.parent, "literal"))
    refuse(problems.libraryRecord((declaration.parent as ts.InterfaceDeclaration).name.text), node);
  const isProperty = ts.isPropertyDeclaration(declaration) || ts.isAccessor(declaration);
  if (!isProperty && !ts.isVariableDeclaration(declaration))
    refuse(problems.notAValue("A function, class or enum of the facade"), node);
  if (ts.isVariableDeclaration(declaration) && !tagOf(declaration, "cpp"))
    return { ...cx.expression(declaration.initializer!), node };
  const type = cx.typeOf(declaration.name);
  const result = libraryTypeOf(cx, type, annotationOf(declaration));
  const isFixed = !isProperty || result.kind === "console" || result.kind === "array";
  const binding = bindingOf(declaration, isFixed ? "pure" : "reads", node);
  const bound = receiverArgument(receiver);
  return { kind: "facade", binding, arguments: bound, operands: receiver, result, node };
}

/** A call, or a `new`. */
export function lowerFacadeCall(
  cx: Context,
  node: ts.CallExpression | ts.NewExpression,
  receiver: Expr[],
): Expr {
  const signature = cx.checker.getResolvedSignature(node);
  const declaration = signature?.declaration;
  if (!declaration) refuse(problems.notAValue("This part of the facade"), node.expression);
  const binding = bindingOf(declaration, "writes", node.expression);
  const result = libraryTypeOf(cx, signature.getReturnType(), annotationOf(declaration));
  const operands = [...receiver];
  const bound = [...receiverArgument(receiver), ...bindArguments(cx, signature, node, operands)];
  const constructs = ts.isNewExpression(node);
  return { kind: "facade", binding, arguments: bound, operands, result, constructs, node };
}

/** Appends a call's arguments to `operands`, and says which parameter each belongs to. */
function bindArguments(
  cx: Context,
  signature: ts.Signature,
  node: ts.CallExpression | ts.NewExpression,
  operands: Expr[],
): BoundArgument[] {
  const given = node.arguments ?? [];
  const spread = given.find(ts.isSpreadElement);
  if (spread) refuse(problems.spreadIntoFacade(), spread);
  const [kept, image] = ["keeps", "image"].map((tag) => tagOf(signature.declaration!, tag));
  const add = (value: Expr): number => operands.push(value) - 1;
  return signature.parameters.flatMap((parameter, position): BoundArgument[] => {
    const { name } = parameter;
    const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
    if (declaration.dotDotDotToken) {
      const pieces = given
        .slice(position)
        .flatMap((each, at) => [...(at > 0 ? [literal(" ")] : []), cx.expression(each)]);
      return [{ name, operands: pieces.map(add), type: { kind: "text" } }];
    }
    const argument: ts.Expression | undefined = given[position] ?? declaration.initializer;
    if (!argument) return [];
    const plain = libraryTypeOf(cx, cx.checker.getTypeOfSymbol(parameter), declaration.type);
    const type = plain.kind === "anyWidth" ? { ...plain, isImage: image === name } : plain;
    const isWritten =
      TYPED_ARRAYS.has(
        declaration
          .type!.getText()
          .split(/[\s|]+/)
          .at(-1)!,
      ) ||
      (type.kind === "libraryStruct" && !type.literal);
    const isOmitted = !given[position];
    const value = cx.expression(argument);
    const operand = add(isOmitted ? { ...value, node: undefined } : value);
    return [{ name, operands: [operand], type, isWritten, isKept: kept === name, isOmitted }];
  });
}
