import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { capitalised } from "../ir/build.ts";
import { TYPED_ARRAYS, type Storage } from "../ir/integers.ts";
import { BOOL, CONSOLE, describe, INT, NULL, REFUSED, STRING, VOID } from "../ir/types.ts";
import { newStruct, type Signature, type Slot, type Struct, type Type } from "../ir/types.ts";
import { unify } from "../ir/unify.ts";
import { aliasIn, annotationOf, elementAnnotation, tupleAnnotations } from "./annotations.ts";
import { refuse, type Context } from "./context.ts";
import { libraryEnumOf, libraryStructOf } from "./library-types.ts";
import { extendsClause, isStatic, nameOf } from "./syntax.ts";

/** Where a type is needed: the place for a diagnostic, and what the source wrote there. */
interface Use {
  at: ts.Node;
  annotation?: ts.TypeNode;
  /** The types being lowered around this one. */
  outer: ts.Type[];
}

const { TypeFlags } = ts;
const PLAIN_ARRAYS = new Set(["Array", "ReadonlyArray", "ArrayLike"]);

/** A new slot for a declaration of this type. A type that is refused is reported. */
export function slotFor(cx: Context, type: ts.Type, at: ts.Node, annotation?: ts.TypeNode): Slot {
  const lower = (): Slot => slotIn(cx, type, { at, annotation, outer: [] });
  return cx.attempt(lower, () => ({ type: REFUSED }));
}

export function slotForDeclaration(cx: Context, declaration: ts.NamedDeclaration): Slot {
  if (ts.isExportAssignment(declaration)) {
    const symbol = cx.checker
      .getSymbolAtLocation(declaration.getSourceFile())!
      .exports!.get(ts.InternalSymbolName.Default)!;
    return slotFor(cx, cx.checker.getTypeOfSymbol(symbol), declaration.expression);
  }
  const at = declaration.name ?? declaration;
  const type = cx.checker.getTypeAtLocation(ts.isMemberName(at) ? at : declaration);
  return slotFor(cx, type, annotationOf(declaration) ?? at, annotationOf(declaration));
}

export function typeOfNode(cx: Context, node: ts.Node, annotation?: ts.TypeNode): Type {
  return lowerType(cx, cx.checker.getTypeAtLocation(node), { at: node, annotation, outer: [] });
}

function slotIn(cx: Context, type: ts.Type, use: Use): Slot {
  const lowered = lowerType(cx, type, use);
  const alias = lowered.kind === "int" ? aliasIn(cx, use.annotation) : undefined;
  return { type: lowered, alias, plain: lowered.kind === "int" && !alias };
}

function lowerType(cx: Context, type: ts.Type, use: Use): Type {
  const { flags } = type;
  if (flags & (TypeFlags.Any | TypeFlags.Unknown)) {
    const isError = type !== cx.checker.getAnyType() && !(flags & TypeFlags.Unknown);
    if (isError && cx.found.hasErrors) return REFUSED;
    const isWritten = use.annotation || ts.isTypeNode(use.at) || flags & TypeFlags.Unknown;
    if (!isWritten) refuse(problems.inferredAny(), use.at);
    refuse(problems.untyped(cx.checker.typeToString(type)), use.at);
  }
  const libraryEnum = libraryEnumOf(cx, type);
  if (libraryEnum) return libraryEnum;
  if (flags & TypeFlags.BooleanLike) return BOOL;
  if (flags & (TypeFlags.NumberLike | TypeFlags.Never) && !type.isUnion()) return INT;
  if (flags & TypeFlags.StringLike) return STRING;
  if (flags & TypeFlags.Void) return VOID;
  if (flags & TypeFlags.Null) return NULL;
  if (flags & TypeFlags.Undefined) refuse(problems.undefinedValue("This can be unset"), use.at);
  if (flags & TypeFlags.TypeParameter) {
    const isThis = !!(type.symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface));
    if (isThis) return lowerType(cx, cx.checker.getDeclaredTypeOfSymbol(type.symbol), use);
    const owner = type.symbol.declarations?.[0].parent;
    // Those are reported where they are declared.
    if (owner && (ts.isClassDeclaration(owner) || "body" in owner)) return REFUSED;
    refuse(problems.generic(), use.at);
  }
  if (type.isUnion())
    return joinAll(
      type.types.map((part) => lowerType(cx, part, use)),
      use,
    );
  const brandedNumber = type.isIntersection() && type.types.some((t) => t.flags & TypeFlags.Number);
  if (brandedNumber) return INT;
  if (flags & (TypeFlags.Object | TypeFlags.Intersection)) return lowerObjectType(cx, type, use);
  return refuse(problems.unsupportedType(cx.checker.typeToString(type)), use.at);
}

function joinAll(types: Type[], use: Use): Type {
  return types.reduce((a, b) => {
    const names = [describe(a), describe(b)];
    const joined = joinTypes(a, b);
    return joined ?? refuse(problems.mixedTypes(names[0], names[1]), use.at);
  }, types[0] ?? INT);
}

/** The type of a value that may come from either of two, if they can share a representation. */
export function joinTypes(a: Type, b: Type): Type | undefined {
  const isNumber = (type: Type): boolean =>
    type.kind === "int" || (type.kind === "libraryEnum" && type.isNumber);
  if (!unify(a, b)) return isNumber(a) && isNumber(b) ? INT : undefined;
  if (a.kind === "array" && b.kind === "array" && a.typed !== b.typed) {
    return { kind: "array", element: a.element };
  }
  return a.kind === "null" || b.kind === "refused" ? b : a;
}

export function typedArray(storage: Storage): Type {
  return { kind: "array", element: { type: INT, imposed: storage }, typed: storage };
}

function lowerObjectType(cx: Context, type: ts.Type, outerUse: Use): Type {
  const { checker, sources } = cx;
  const unsupported = (): never =>
    refuse(problems.unsupportedType(checker.typeToString(type)), outerUse.at);
  const known = cx.structs.get(type);
  if (known) return { kind: "object", struct: known };
  if (outerUse.outer.includes(type) || outerUse.outer.length > 30) unsupported();
  const use = { ...outerUse, outer: [...outerUse.outer, type] };
  if (type.aliasSymbol?.name === "Readonly" && type.aliasTypeArguments) {
    return lowerType(cx, type.aliasTypeArguments[0], use);
  }

  const declaration = type.symbol?.valueDeclaration ?? type.symbol?.declarations?.[0];
  const origin = declaration && sources.origin(declaration);
  const name = type.symbol?.name;
  const storage = origin === "javascript" && TYPED_ARRAYS.get(name);
  if (storage) return typedArray(storage);
  if (checker.isTupleType(type) || (origin === "javascript" && PLAIN_ARRAYS.has(name))) {
    return lowerArrayType(cx, type as ts.TypeReference, use);
  }
  const [signature, ...overloads] = type.getCallSignatures();
  if (signature && overloads.length === 0) {
    return { kind: "function", signature: lowerSignature(cx, signature, use) };
  }
  if (name === "Promise" && origin === "javascript") refuse(problems.asynchronous(), use.at);
  const isBuiltin = origin === "javascript" && !name.startsWith("__");
  const isExotic =
    signature || type.getConstructSignatures().length || checker.getIndexInfosOfType(type).length;
  if (isBuiltin || isExotic) unsupported();

  if (declaration && origin === "facade") {
    const struct = libraryStructOf(cx, declaration, type);
    return struct ? { kind: "object", struct } : CONSOLE;
  }
  if (declaration && ts.isClassDeclaration(declaration)) return typeOfClass(cx, declaration);
  return { kind: "object", struct: structOfShape(cx, type, use.at) };
}

/** A class that is refused has no objects, but its code is still searched for errors. */
export function typeOfClass(cx: Context, node: ts.ClassDeclaration): Type {
  const isRefused = node.typeParameters || extendsClause(node);
  return isRefused ? REFUSED : { kind: "object", struct: structOfClass(cx, node) };
}

function lowerArrayType(cx: Context, type: ts.TypeReference, use: Use): Type {
  const inner = { ...use, annotation: elementAnnotation(cx, use.annotation) };
  const parts = cx.checker.getTypeArguments(type).map((part) => lowerType(cx, part, inner));
  const kinds = new Set(parts.map(({ kind }) => kind).filter((kind) => kind !== "null"));
  if (kinds.size > 1 && !kinds.has("refused")) return lowerMixedTuple(cx, type, parts, use);
  const elementType = joinAll(parts, use);
  const alias = elementType.kind === "int" ? aliasIn(cx, inner.annotation) : undefined;
  return { kind: "array", element: storable(cx, { type: elementType, alias }, use.at) };
}

function lowerMixedTuple(cx: Context, type: ts.TypeReference, parts: Type[], use: Use): Type {
  if ((type.target as ts.TupleType).combinedFlags & ~ts.ElementFlags.Required)
    refuse(problems.spread(), use.at);
  const struct = newStruct(type.aliasSymbol?.name ?? "Tuple", { anonymous: true, isTuple: true });
  parts.forEach((part, at) => {
    const alias =
      part.kind === "int" ? aliasIn(cx, tupleAnnotations(cx, use.annotation)[at]) : undefined;
    struct.fields.set(String(at), storable(cx, { type: part, alias }, use.at));
  });
  return { kind: "object", struct };
}

function lowerSignature(cx: Context, signature: ts.Signature, use: Use): Signature {
  if (signature.typeParameters) refuse(problems.generic(), use.at);
  const parameters = signature.parameters.map((parameter) => {
    const declaration = parameter.valueDeclaration as ts.ParameterDeclaration | undefined;
    if (declaration?.dotDotDotToken) refuse(problems.spread(), use.at);
    const type = cx.checker.getTypeOfSymbol(parameter);
    return storable(cx, slotIn(cx, type, { ...use, annotation: declaration?.type }), use.at);
  });
  const annotation = annotationOf(signature.declaration);
  return { parameters, result: slotIn(cx, signature.getReturnType(), { ...use, annotation }) };
}

/** A slot that must hold a value, as all but a result must. */
export function storable(cx: Context, slot: Slot, at?: ts.Node): Slot {
  const { kind } = slot.type;
  if (kind !== "console" && kind !== "void") return slot;
  const isVoid = kind === "void";
  cx.found.report(
    isVoid ? problems.undefinedValue("`void` is no value") : problems.consolePart(),
    at,
  );
  return { type: REFUSED };
}

function addField(cx: Context, struct: Struct, name: string, slot: Slot, node?: ts.Node): void {
  struct.fields.set(name, storable(cx, slot, node));
  if (node) struct.fieldNodes.set(name, node);
}

function structOfShape(cx: Context, type: ts.Type, at: ts.Node): Struct {
  const declared =
    type.aliasSymbol?.name ?? (type.symbol?.name.startsWith("__") ? undefined : type.symbol?.name);
  const struct = newStruct(declared ?? guessName(type), { anonymous: !declared });
  cx.structs.set(type, struct);
  for (const property of cx.checker.getPropertiesOfType(type)) {
    const found = property.valueDeclaration ?? property.declarations?.[0];
    const node = found && cx.sources.origin(found) === "game" ? found : undefined;
    const annotation = found && !ts.isFunctionLike(found) ? annotationOf(found) : undefined;
    const slot = slotFor(cx, cx.checker.getTypeOfSymbol(property), node ?? at, annotation);
    // A literal's own type only echoes its values, and says nothing about storage.
    if (!annotation) slot.plain = slot.plain && !declared;
    addField(cx, struct, property.name, slot, node);
  }
  return struct;
}

/** Names an anonymous type after the variable or field in whose declaration it appears. */
function guessName(type: ts.Type): string {
  const owner = ts.findAncestor(type.symbol?.declarations?.[0]?.parent, (node) => {
    const { name } = node as ts.NamedDeclaration;
    return name !== undefined && ts.isIdentifier(name);
  }) as ts.NamedDeclaration | undefined;
  const words = (owner ? nameOf(owner.name!) : "").split("_");
  const tidy = (word: string): string => (word === word.toUpperCase() ? word.toLowerCase() : word);
  return `${words.map((word) => capitalised(tidy(word))).join("")}Record`;
}

export function structOfClass(cx: Context, node: ts.ClassDeclaration): Struct {
  const known = cx.structs.get(node);
  if (known) return known;
  const name = node.name?.text ?? "Default";
  const behaviours = node.members.filter((each) => ts.isFunctionLike(each) && !isStatic(each));
  const names = behaviours.flatMap((each) => (each.name ? nameOf(each.name) : []));
  const struct = newStruct(name, { class: { name, behaviours: new Set(names) } });
  cx.structs.set(node, struct);
  const fields = node.members.flatMap(
    (member): (ts.PropertyDeclaration | ts.ParameterDeclaration)[] => {
      if (ts.isPropertyDeclaration(member)) return isStatic(member) ? [] : [member];
      if (!ts.isConstructorDeclaration(member)) return [];
      return member.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, member));
    },
  );
  for (const each of fields) {
    addField(cx, struct, nameOf(each.name), slotForDeclaration(cx, each), each);
  }
  return struct;
}
