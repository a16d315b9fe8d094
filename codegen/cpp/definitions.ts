import { zeroOf } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import type { Declaration, Fn, Literal, Stmt } from "../ir/nodes.ts";
import { isTrivia } from "../ir/statements.ts";
import { lineageOf, type Enumeration, type Field, type Struct } from "../ir/types.ts";
import { declarationsOf, fieldsOf, parameterSlots } from "../ir/walk.ts";
import { BLANK, comment, type CFunction, type CStmt, type CVariable } from "../print/tree.ts";
import { canComplete } from "./completion.ts";
import {
  isEnum,
  isFunction,
  isStruct,
  isVariable,
  type Emitter,
  type Entity,
  type Uses,
} from "./emitter.ts";
import { integerType, number } from "./integer.ts";
import { bodyStart } from "./pool.ts";
import { BodyWriter } from "./statements.ts";
import { declaredType, structType, typeOf } from "./types.ts";
import { declaration } from "./variables.ts";

export interface Definition {
  code: CStmt;
  uses: Uses;
}

/** Inlined, a function with more on its stack would make its caller's frame larger than charged. */
const MOST_INLINED_DATA = 32;

/** Writes the entry points and everything that they reach. */
export function defineReached(cx: Emitter, roots: Fn[]): Map<Entity, Definition> {
  const { modules, bodies } = cx.program;
  const globals = new Map<Entity, Declaration>(
    modules.flatMap(declarationsOf).map((each) => [each.variable, each]),
  );
  const enums = modules.flatMap(({ items }) => items).filter((each) => each.kind === "enum");
  const membersOf = (enumeration: Enumeration): Stmt[] =>
    enums.flatMap((each) => (each.enumeration === enumeration ? each.members : []));
  const methodsOf = (struct: Struct): Fn[] =>
    [...bodies.keys()].filter((fn) => fn.struct === struct);
  const write = (entity: Entity): CStmt => {
    if (isFunction(entity)) return defineFunction(cx, entity);
    if (isStruct(entity)) return defineStruct(cx, entity);
    if (isEnum(entity)) return defineEnum(cx, entity, membersOf(entity));
    // Unread, a static variable that is written draws no warning.
    const name = Object.assign(cx.nameOf(entity), { isRead: true });
    if (isVariable(entity)) return declaration(cx, globals.get(entity)!);
    return {
      kind: "variable",
      specifiers: ["constexpr"],
      type: entity.type,
      name,
      value: entity.code,
    };
  };
  const definitions = new Map<Entity, Definition>();
  const reached = new Set<Entity>(roots);
  for (const entity of reached) {
    const [code, uses] = cx.recording(() => write(entity));
    code.at = cx.lineOf("node" in entity ? entity.node : undefined);
    definitions.set(entity, { code, uses });
    const virtuals = isStruct(entity) ? methodsOf(entity).filter(({ dispatch }) => dispatch) : [];
    for (const each of [...uses.needs, ...uses.pointsTo, ...virtuals]) reached.add(each);
  }
  // A struct declares only the methods that are used.
  for (const [entity, { code, uses }] of definitions) {
    if (!isStruct(entity) || code.kind !== "struct") continue;
    const methods = methodsOf(entity).filter((fn) => reached.has(fn));
    cx.recording(
      () =>
        code.members!.push(
          BLANK,
          ...constructorOf(cx, entity),
          ...methods.map((fn) => methodOf(cx, fn)),
        ),
      uses,
    );
  }
  return definitions;
}

export function prototypeOf(cx: Emitter, fn: Fn): CFunction {
  const slots = parameterSlots(cx.program, fn);
  const lent = cx.program.lent.get(fn);
  const all = slots.map((slot, at) => {
    const variable = slot === lent?.slot ? lent : fn.parameters[at];
    return { type: typeOf(cx, slot), name: variable && cx.nameOf(variable) };
  });
  return {
    kind: "function",
    attributes: [],
    specifiers: [...(fn.struct ? [] : ["static"]), ...(isInlined(cx, fn) ? ["inline"] : [])],
    result: typeOf(cx, fn.signature.result),
    name: cx.nameOf(fn),
    parameters: fn.struct ? all.slice(1) : all,
    isConst: fn.struct && !cx.memory.holdingOf(slots[0]).writable,
  };
}

function methodOf(cx: Emitter, fn: Fn): CFunction {
  const prototype = prototypeOf(cx, fn);
  if (!fn.dispatch) return prototype;
  return fn.struct === fn.dispatch.root
    ? { ...prototype, specifiers: ["virtual"] }
    : { ...prototype, isOverride: true };
}

function isInlined(cx: Emitter, fn: Fn): boolean {
  return !!fn.inline && !fn.hot && !fn.dispatch && !cx.calls.isRecursive(fn);
}

function attributesOf(cx: Emitter, fn: Fn): string[] {
  if (fn.hot) return ["noinline", 'optimize("O2")'];
  if (isInlined(cx, fn)) return ["always_inline"];
  return cx.sizes.stackDataOf(fn) > MOST_INLINED_DATA ? ["noinline"] : [];
}

function defineFunction(cx: Emitter, fn: Fn): CFunction {
  const statements = cx.program.bodies.get(fn)!;
  const body = [...bodyStart(cx, fn), ...new BodyWriter(cx, fn).all(statements)];
  const { result } = fn.signature;
  if (result.type.kind !== "void" && canComplete(statements)) {
    if (!fn.synthetic) body.push(comment("The emulator faults here."));
    body.push({ kind: "return", value: cx.stored(zeroOf(result.type), result) });
  }
  if (fn.struct) structType(cx, fn.struct, true);
  const owner = fn.struct && cx.nameOf(fn.struct);
  return { ...prototypeOf(cx, fn), attributes: attributesOf(cx, fn), owner, body };
}

function memberOf(cx: Emitter, field: Field): CVariable {
  const name = Object.assign(cx.fieldName(field), { isRead: true });
  return { kind: "variable", specifiers: [], type: declaredType(cx, field.slot), name };
}

function defineStruct(cx: Emitter, struct: Struct): CStmt {
  const members = fieldsOf(cx.program, struct).flatMap((field): CStmt[] => [
    ...(field.before ?? []),
    memberOf(cx, field),
    ...(field.after ? [field.after] : []),
  ]);
  if (struct.base) structType(cx, struct.base, true);
  return {
    kind: "struct",
    name: cx.nameOf(struct),
    base: struct.base && cx.nameOf(struct.base),
    members,
  };
}

function constructorOf(cx: Emitter, struct: Struct): CStmt[] {
  if (!cx.constructed.has(struct)) return [];
  const [own, ...bases] = lineageOf(struct).map(({ fields }) =>
    fields.map((field) => memberOf(cx, field)),
  );
  const inherited = bases.reverse().flat();
  if (own.length + inherited.length === 0) return [];
  return [
    {
      kind: "constructor",
      struct: cx.nameOf(struct),
      base: struct.base && cx.nameOf(struct.base),
      inherited,
      own,
    },
  ];
}

function defineEnum(cx: Emitter, enumeration: Enumeration, statements: readonly Stmt[]): CStmt {
  const members = statements.flatMap((each): CStmt[] => {
    if (each.kind !== "declare") return isTrivia(each) ? [each] : [];
    const value = number(constantNumber(each.value!)!, (each.value as Literal).spelling).code;
    return [{ kind: "enumerator", name: cx.nameOf(each.variable), value }];
  });
  return {
    kind: "enum",
    name: cx.nameOf(enumeration),
    storage: integerType(enumeration.storage),
    members,
  };
}
