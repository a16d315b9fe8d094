import type { Class, Constant, Expr, Fn, Hint, NewArray } from "../../hir/nodes.ts";
import type { NewRecord, Variable } from "../../hir/nodes.ts";
import { includes, STORAGES, type ElementStorage } from "../../ir/integers.ts";

/** Ends an evaluation. The initialiser then runs when the game starts, as it is written. */
export class NotConstant {}

export function giveUp(): never {
  throw new NotConstant();
}

interface Owned {
  /** The constant whose initialiser made it. No other may change it. */
  readonly owner: Variable;
}

export interface Scope extends Owned {
  readonly values: Map<Variable, Value>;
  readonly outer?: Scope;
}

type Typed = InstanceType<(typeof TYPED)[ElementStorage]>;

export interface ArrayValue extends Owned, Pick<NewArray, "storage" | "isMixed"> {
  readonly kind: "array";
  /** A typed array's are in one of JavaScript's own, which wraps them as the console would. */
  readonly items: Value[];
  elementHint?: Hint;
  /** The literal that it was made by. */
  readonly source?: NewArray;
}

export interface ObjectValue extends Owned {
  readonly kind: "object";
  /** It has no prototype, and keeps its keys in JavaScript's order. */
  readonly fields: Record<string, Value>;
  readonly class?: Class;
  readonly source?: NewRecord;
  /** Where a literal's methods were written. */
  readonly scope?: Scope;
}

export interface MapValue extends Owned {
  readonly kind: "map";
  readonly keys: ArrayValue;
  readonly values: ArrayValue;
  readonly cursors: Cursor[];
}

export interface FunctionValue {
  readonly kind: "function";
  readonly fn: Fn;
  /** Absent for a function at the top level. */
  readonly scope?: Scope;
}

/** A loop's place in a map, or the pair that a sort asks about. */
export interface Cursor {
  readonly kind: "cursor";
  position: number;
  pair?: [Value, Value];
  answer?: boolean;
}

export type Value =
  | Constant
  | ArrayValue
  | ObjectValue
  | MapValue
  | FunctionValue
  | Cursor
  | { readonly kind: "class"; readonly class: Class }
  /** One of the library's constants, such as a colour. It can only be passed on. */
  | { readonly kind: "opaque"; readonly source: Expr };

export type Compound = Exclude<Value, Constant>;

export const isCompound = (value: Value): value is Compound =>
  typeof value === "object" && value !== null;

export function as<Kind extends Compound["kind"]>(
  kind: Kind,
  value: Value,
): Extract<Value, { kind: Kind }> {
  return isCompound(value) && value.kind === kind ? (value as never) : giveUp();
}

export const primitive = (value: Value): Constant => (isCompound(value) ? giveUp() : value);
export const number = (value: Value): number => (typeof value === "number" ? value : giveUp());

export function isTruthy(value: Value): boolean {
  return isCompound(value) && value.kind === "opaque" ? giveUp() : !!value;
}

const TYPED = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
};

export function itemsIn(storage: ElementStorage | undefined, values: Value[]): Value[] {
  return storage ? (TYPED[storage].from(values.map(number)) as unknown as Value[]) : values;
}

export const typedItemsOf = (array: ArrayValue): Typed =>
  array.storage ? (array.items as unknown as Typed) : giveUp();

/** A value on its way to where an annotation holds. A number that does not fit would be a fault. */
export function conforming(value: Value, hint: Hint | undefined): Value {
  if (!hint?.alias || typeof value !== "number") return value;
  return Number.isInteger(value) && includes(STORAGES[hint.alias], value) ? value : giveUp();
}
