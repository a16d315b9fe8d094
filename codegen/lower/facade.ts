import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal } from "../ir/build.ts";
import type { Binding, Expr } from "../ir/nodes.ts";
import { VOID, type Slot } from "../ir/types.ts";
import { annotationOf } from "./annotations.ts";
import { allocate } from "./arrays.ts";
import { refuse, type Context } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { bindArguments } from "./facade-arguments.ts";
import { tagOf } from "./syntax.ts";
import { slotFor, slotForDeclaration, typeOfNode } from "./types.ts";

// The facade's members say how they are written in C++: see docs/bindings.md.

function bindingOf(declaration: ts.Declaration, effect: Binding["effect"], at: ts.Node): Binding {
  const owner = ts.isConstructorDeclaration(declaration) ? declaration.parent : declaration;
  const name = ts.getNameOfDeclaration(owner)?.getText() ?? "";
  const template = tagOf(declaration, "cpp");
  if (!template)
    refuse(
      problems.unsupportedBuiltin(name, "It belongs to the emulator. See docs/facade.md."),
      at,
    );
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

/** A constant or a property. */
export function lowerFacadeValue(
  cx: Context,
  declaration: ts.Declaration,
  receiver: Expr[],
  node: ts.Node,
): Expr {
  if (ts.isEnumMember(declaration)) return literal(cx.checker.getConstantValue(declaration)!, node);
  const isProperty = ts.isPropertyDeclaration(declaration) || ts.isAccessor(declaration);
  if (!isProperty && !ts.isVariableDeclaration(declaration)) {
    refuse(problems.notAValue("A function, class or enum of the facade"), node);
  }
  if (ts.isVariableDeclaration(declaration) && !tagOf(declaration, "cpp")) {
    return { ...lowerExpression(cx, declaration.initializer!), node };
  }
  const binding = bindingOf(declaration, "reads", node);
  // Every mention of the framebuffer must share one slot for its elements.
  const result = cx.facadeSlots.get(declaration) ?? slotForDeclaration(cx, declaration);
  cx.facadeSlots.set(declaration, result);
  const { type } = result;
  if (!isProperty || type.kind === "console" || type.kind === "array") binding.effect = "pure";
  const bound = receiver.map(() => ({ name: "this", operands: [0], isWritten: true }));
  return { kind: "facade", type, binding, arguments: bound, operands: receiver, result, node };
}

function signatureOf(cx: Context, node: ts.CallExpression | ts.NewExpression): ts.Signature {
  const signature = cx.checker.getResolvedSignature(node);
  if (signature?.declaration) return signature;
  return refuse(problems.notAValue("This part of the facade"), node.expression);
}

export function lowerFacadeCall(cx: Context, node: ts.CallExpression, receiver: Expr[]): Expr {
  const signature = signatureOf(cx, node);
  const declaration = signature.declaration!;
  const binding = bindingOf(declaration, "writes", node.expression);
  const returned = signature.getReturnType();
  const result: Slot =
    returned.flags & ts.TypeFlags.Void
      ? { type: VOID }
      : slotFor(cx, returned, node, annotationOf(declaration));
  const operands = [...receiver];
  const self = receiver.map(() => ({ name: "this", operands: [0], isWritten: true }));
  const bound = [...self, ...bindArguments(cx, signature, node, operands)];
  return { kind: "facade", type: result.type, binding, arguments: bound, operands, result, node };
}

export function lowerLibraryObject(cx: Context, node: ts.NewExpression): Expr {
  const signature = signatureOf(cx, node);
  const binding = bindingOf(signature.declaration!, "writes", node.expression);
  const operands: Expr[] = [];
  const bound = bindArguments(cx, signature, node, operands);
  return allocate(
    typeOfNode(cx, node),
    { form: "libraryObject", binding, arguments: bound },
    operands,
    node,
  );
}
