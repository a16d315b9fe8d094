import * as problems from "../diagnostics/catalog.ts";
import { madeAt } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import { allocate, UNREACHED } from "../ir/build.ts";
import type { BoundArgument, LibraryType } from "../ir/library.ts";
import type { Expr } from "../ir/nodes.ts";
import { BOOL, CONSOLE, describe, INT, STRING, VOID, type Type } from "../ir/types.ts";
import { after, present } from "./absence.ts";
import type { Context } from "./context.ts";
import { convert } from "./conversions.ts";
import { toInteger } from "./numbers.ts";
import { piecesOf } from "./texts.ts";

function typeOfResult(cx: Context, use: hir.FacadeUse): Type {
  const { result } = use;
  if (result.kind === "int") return INT;
  if (result.kind === "void") return VOID;
  return result.kind === "console" ? CONSOLE : cx.typeOf(use);
}

function toLibrary(cx: Context, source: hir.Expr, type: LibraryType | undefined): Expr[] {
  if (type?.kind === "text") return piecesOf(cx, source);
  const value = present(cx, cx.value(source));
  if (!type) return [value];
  const expect = (what: string, fits: boolean): Expr[] => {
    if (!fits && value.type.kind !== "never")
      cx.report(problems.wrongOperand(what, describe(value.type)), source.node);
    return [value];
  };
  switch (type.kind) {
    case "int":
      return [toInteger(cx, value, "cut")];
    case "bool":
      return [convert(cx, value, BOOL)];
    case "string":
      return [convert(cx, value, STRING)];
    case "libraryEnum":
      return [convert(cx, value, type)];
    case "array":
    case "anyWidth":
      return expect("an array", value.type.kind === "array" || value.type.kind === "list");
    case "libraryStruct":
      return expect(`a ${type.name}`, value.type.kind === "object" && !!value.type.struct.library);
    case "console":
    case "void":
      return [value];
  }
}

export function representFacade(cx: Context, use: hir.FacadeUse): Expr {
  const { binding, node } = use;
  const operands: Expr[] = [];
  const bound = use.arguments.map((each): BoundArgument => {
    const values = each.operands.flatMap((at) => toLibrary(cx, use.operands[at], each.type));
    return { ...each, operands: values.map((value) => operands.push(value) - 1) };
  });
  // What is of type `never` has faulted, or cannot be reached.
  if (operands.some(({ type }) => type.kind === "never"))
    return operands.reduceRight((rest, each) => after(each, rest), UNREACHED);
  const type = typeOfResult(cx, use);
  if (use.constructs)
    return allocate(type, { form: "libraryObject", binding, arguments: bound }, operands, {
      node,
      origin: node && madeAt(node),
    });
  const declared = use.result.kind === "int" ? use.result.storage : undefined;
  return {
    kind: "facade",
    type,
    binding,
    arguments: bound,
    operands,
    result: { type, declared },
    node,
  };
}
