import { stackDataOf } from "../analysis/sizes.ts";
import { zeroOf } from "../ir/build.ts";
import type { Declaration, Fn } from "../ir/nodes.ts";
import { root, type Struct } from "../ir/types.ts";
import { BLANK, comment, type CFunction, type CStmt } from "../print/tree.ts";
import { commentAfter, triviaBefore } from "../source/comments.ts";
import { canComplete } from "./completion.ts";
import type { Emitter, Entity, Uses } from "./emitter.ts";
import { BodyWriter } from "./statements.ts";
import { declaredType, structType, typeOf } from "./types.ts";
import { stored } from "./values.ts";
import { declaration } from "./variables.ts";

export interface Definition {
  code: CStmt;
  uses: Uses;
}

/** Inlined, a function with more on its stack would make its caller's frame larger than charged. */
const MOST_INLINED_DATA = 32;

/** Writes the entry points and everything that they reach. */
export function defineReached(
  cx: Emitter,
  roots: Fn[],
  globals: Map<Entity, Declaration>,
): Map<Entity, Definition> {
  const definitions = new Map<Entity, Definition>();
  const reached = new Set<Entity>(roots);
  const write = (entity: Entity): CStmt => {
    if ("body" in entity) return defineFunction(cx, entity);
    if ("fields" in entity) return defineStruct(cx, entity, reached);
    // Unread, a static variable that is written draws no warning.
    cx.nameOf(entity).isRead = true;
    return declaration(cx, globals.get(entity)!);
  };
  // A struct declares only the methods that are used, so it waits for the second round.
  for (const takesStructs of [false, true]) {
    for (const entity of reached) {
      if (definitions.has(entity) || ("fields" in entity && !takesStructs)) continue;
      const [code, uses] = cx.recording(() => write(entity));
      code.at = cx.lineOf("fields" in entity ? undefined : entity.node);
      definitions.set(entity, { code, uses });
      for (const each of [...uses.needs, ...uses.pointsTo]) reached.add(each);
    }
  }
  return definitions;
}

export function prototypeOf(cx: Emitter, fn: Fn): CFunction {
  const { parameters, result } = root(fn.signature);
  const all = parameters.map((slot, at) => {
    const variable = fn.parameters[at];
    return { type: typeOf(cx, slot), name: variable && cx.nameOf(variable) };
  });
  return {
    kind: "function",
    attributes: [],
    specifiers: [...(fn.struct ? [] : ["static"]), ...(isInlined(cx, fn) ? ["inline"] : [])],
    result: typeOf(cx, result),
    name: cx.nameOf(fn),
    parameters: fn.struct ? all.slice(1) : all,
    isConst: fn.struct && !root(parameters[0]).writable,
  };
}

function isInlined(cx: Emitter, fn: Fn): boolean {
  return !!fn.inline && !fn.hot && !cx.calls.isRecursive(fn);
}

function attributesOf(cx: Emitter, fn: Fn): string[] {
  if (fn.hot) return ["noinline", 'optimize("O2")'];
  if (isInlined(cx, fn)) return ["always_inline"];
  return stackDataOf(fn) > MOST_INLINED_DATA ? ["noinline"] : [];
}

function defineFunction(cx: Emitter, fn: Fn): CFunction {
  const body = new BodyWriter(cx, fn).all(fn.body);
  const result = root(fn.signature.result);
  if (result.type.kind !== "void" && canComplete(fn.body)) {
    const value = stored(cx, zeroOf(result.type), result);
    body.push(comment("The emulator faults here."), { kind: "return", value });
  }
  if (fn.struct) structType(cx, root(fn.struct), true);
  const owner = fn.struct && cx.nameOf(root(fn.struct));
  return { ...prototypeOf(cx, fn), attributes: attributesOf(cx, fn), owner, body };
}

function defineStruct(cx: Emitter, struct: Struct, reached: Set<Entity>): CStmt {
  const fields = [...struct.fields].flatMap(([wanted, slot]): CStmt[] => {
    const name = Object.assign(cx.fieldName(slot, wanted), { isRead: true });
    const node = struct.fieldNodes.get(wanted);
    const after = node && commentAfter(node);
    return [
      ...(node ? triviaBefore(node) : []),
      { kind: "variable", specifiers: [], type: declaredType(cx, slot), name },
      ...(after ? [after] : []),
    ];
  });
  const methods = struct.methods.filter((fn) => reached.has(fn)).map((fn) => prototypeOf(cx, fn));
  return { kind: "struct", name: cx.nameOf(struct), members: [...fields, BLANK, ...methods] };
}
