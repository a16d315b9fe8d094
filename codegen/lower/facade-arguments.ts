import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { elementSlot, literal } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { includes, STORAGES, TYPED_ARRAYS, type Storage } from "../ir/integers.ts";
import type { BoundArgument, Expr } from "../ir/nodes.ts";
import { declaredStorage, describe, root } from "../ir/types.ts";
import { aliasIn, elementAnnotation } from "./annotations.ts";
import { lowerArray } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerAs } from "./expressions.ts";
import { librarySlot } from "./library-types.ts";
import { tagOf } from "./syntax.ts";
import { lowerText } from "./text.ts";

/** Appends a facade call's arguments to `operands`, and says which parameter each belongs to. */
export function bindArguments(
  cx: Context,
  signature: ts.Signature,
  node: ts.CallExpression | ts.NewExpression,
  operands: Expr[],
): BoundArgument[] {
  const given = node.arguments ?? [];
  const spread = given.find(ts.isSpreadElement);
  if (spread) refuse(problems.spread(), spread);
  const kept = tagOf(signature.declaration!, "keeps");
  return signature.parameters.flatMap((parameter, index) => {
    const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
    const argument: ts.Expression | undefined = given[index] ?? declaration.initializer;
    if (!argument && !declaration.dotDotDotToken) return [];
    const bound: BoundArgument = {
      name: parameter.name,
      operands: [],
      isKept: kept === parameter.name,
    };
    bound.isOmitted = !given[index];
    const values = declaration.dotDotDotToken
      ? given
          .slice(index)
          .flatMap((each, at) => [...(at ? [literal(" ")] : []), ...lowerText(cx, each)])
      : lowerArgument(cx, parameter, argument!, bound);
    for (const value of values) bound.operands.push(operands.push(value) - 1);
    return [bound];
  });
}

function lowerArgument(
  cx: Context,
  parameter: ts.Symbol,
  node: ts.Expression,
  bound: BoundArgument,
): Expr[] {
  const annotation = (parameter.valueDeclaration as ts.ParameterDeclaration).type!;
  const written = annotation.getText();
  if (written === "Text") return lowerText(cx, node);
  bound.isWritten = TYPED_ARRAYS.has(written.split(/[\s|]+/).at(-1)!);
  if (ts.isUnionTypeNode(annotation)) return [lowerAnyWidth(cx, node, annotation, bound)];
  bound.slot = librarySlot(cx, parameter, node);
  const { type } = bound.slot;
  bound.isWritten ||= type.kind === "object" && !type.struct.library?.literal;
  return [lowerAs(cx, node, type)];
}

/** An array for a parameter that takes several element types, each with its own C++ overload. */
function lowerAnyWidth(
  cx: Context,
  node: ts.Expression,
  union: ts.UnionTypeNode,
  bound: BoundArgument,
): Expr {
  const accepted = union.types.map(
    (part) => TYPED_ARRAYS.get(part.getText()) ?? aliasIn(cx, elementAnnotation(cx, part))!,
  );
  const array = lowerArray(cx, node);
  bound.hasOwnWidth = true;
  cx.afterwards.push(() => {
    const slot = elementSlot(array);
    const storage = declaredStorage(slot) ?? narrowestFor(cx, array, accepted);
    if (slot.type.kind === "int" && storage && accepted.includes(storage)) slot.imposed = storage;
    else
      cx.found.report(
        problems.wrongOperand(`an array of ${accepted.join(" or ")}`, describe(array.type)),
        node,
      );
  });
  return array;
}

function narrowestFor(cx: Context, array: Expr, accepted: Storage[]): Storage | undefined {
  const values = cx.tables
    .filter((table) => elementSlot(table) === root(elementSlot(array)))
    .flatMap(({ operands }) => operands.map(constantNumber));
  const holdsAll = (storage: Storage): boolean =>
    values.every((value) => value !== undefined && includes(STORAGES[storage], value));
  return accepted.find(holdsAll) ?? accepted.at(-1);
}
