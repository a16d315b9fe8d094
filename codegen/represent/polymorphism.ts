import type { Cell, Shape } from "../infer/cells.ts";
import { UNREACHED } from "../ir/build.ts";
import type { Dispatch, Expr } from "../ir/nodes.ts";
import { rootOf, type Slot, type Struct, type Type } from "../ir/types.ts";
import { after, present } from "./absence.ts";
import { checked, type Context } from "./context.ts";
import { convert } from "./conversions.ts";
import { madeUp, returning } from "./functions.ts";

/** One way to do something to an object. The shapes that give the same `key` share it. */
export interface Way {
  readonly key: unknown;
  apply(cx: Context, object: Expr, values: Expr[]): Expr;
}

export interface Polymorphic {
  /** The name of the virtual method, if one is needed. */
  readonly name: string;
  readonly object: Expr;
  readonly cell: Cell;
  readonly values: Expr[];
  readonly result: () => Type;
  /** The member that the types say the object has, and its kind of value. */
  readonly member?: readonly [name: string, holds?: string];
  /** Nothing, for a shape that the types rule out here. */
  wayFor(shape: Shape): Way | undefined;
}

/**
 * Does something whose meaning depends on an object's shape. If every shape that can get here
 * agrees, that is written in place. Otherwise each struct gets its version of a virtual method.
 */
export function byShape(cx: Context, use: Polymorphic): Expr {
  const { shapes } = use.cell;
  const ways = new Map<Struct, Way>();
  for (const shape of shapes) {
    const way = use.wayFor(shape);
    if (way) ways.set(cx.types.layouts.structOf(shape), way);
  }
  const isNarrowed = use.member && shapes.some((shape) => !use.wayFor(shape));
  const sure = present(cx, use.object);
  const object = isNarrowed ? checked(sure, "has", ...use.member) : sure;
  const [first] = ways.values();
  if (!first)
    return [object, ...use.values].reduceRight((rest, each) => after(each, rest), UNREACHED);
  if ([...ways.values()].every(({ key }) => key === first.key))
    return first.apply(cx, object, use.values);
  const slotFor = (type: Type): Slot => ({
    type: type.kind === "void" ? { kind: "never", absent: "undefined" } : type,
    unchecked: true,
  });
  const signature = {
    parameters: use.values.map(({ type }) => slotFor(type)),
    result: { type: use.result(), unchecked: true },
  };
  const dispatch: Dispatch = { name: use.name, root: rootOf([...ways.keys()][0]), signature };
  for (const [struct, way] of ways) {
    madeUp(cx, { name: use.name, struct, dispatch }, signature, (inner, [self, ...values]) =>
      returning(inner, way.apply(inner, self, values)),
    );
  }
  const values = use.values.map((each, at) => convert(cx, each, signature.parameters[at].type));
  return callVirtual(dispatch, [object, ...values]);
}

export function callVirtual(dispatch: Dispatch, operands: Expr[], node?: Expr["node"]): Expr {
  return { kind: "callVirtual", type: dispatch.signature.result.type, dispatch, operands, node };
}
