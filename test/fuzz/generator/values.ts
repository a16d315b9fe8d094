import { integer, literal, opaque, storable, update } from "./integers.ts";
import { path, pathTo, placeOf } from "./paths.ts";
import { EITHER32 } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { BOOL, INTS, isInt, number, STRING } from "./types.ts";
import type { Member, Nullable, Signature, Type } from "./types.ts";

const STRINGS = ["a", "ab", "b", "été", 'say "hi"', "??/", "\\", "%d", "\0x", "*/", "😀", "\x01f"];
const PRINTED = number(EITHER32);
export const ORDERINGS = ["<", "<=", ">", ">="];
export const EQUALITIES = ["===", "!=="];

export function anyType(s: Scope): Type {
  const primitives = Object.values(s.families).flatMap((each) => each.primitives ?? []);
  return s.dice.oneOf(
    [10, () => s.dice.pick(INTS)],
    [2, () => BOOL],
    [1, () => STRING],
    [10, () => s.dice.pick(primitives)],
    [8, () => s.dice.pick(s.types)],
    [8, () => s.types.at(-1)],
  );
}

/** A value of a type. `mustLast` rules out references to the stack. */
export function value(s: Scope, depth: number, type: Type, mustLast = false): string {
  const { dice } = s;
  if (isInt(type)) return storable(s, depth, type).text;
  if (type === BOOL) return boolean(s, depth);
  const needsLasting = mustLast && !!type.isReference && !s.hasPool;
  if (type.kind === "nullable" && dice.chance(0.7)) {
    const { inner, absent } = type as Nullable;
    return s.cast(dice.chance(0.4) ? absent : value(s, depth, inner, mustLast), type);
  }
  const next = () => value(s, depth - 1, type, mustLast);
  const deep = depth > 0 ? 1 : 0;
  const stored = () => {
    const place = placeOf(s, depth - 1, (each) => each === type);
    return place && `(${place.name} = ${value(s, depth - 1, type, true)})`;
  };
  const mayMake = !needsLasting && !(s.isPure && type.rank);
  return (
    dice.oneOf(
      [8, () => path(s, depth, (each) => each.type === type, needsLasting)?.name],
      [3, () => type === STRING && JSON.stringify(dice.pick(STRINGS))],
      [
        type.rank ? 3 : 4 + 16 * deep,
        () => mayMake && type.make?.(s, type.rank ? depth - 1 : depth),
      ],
      [3 * deep, () => `(${condition(s, depth - 1)} ? ${next()} : ${next()})`],
      [deep, stored],
    ) ??
    type.make?.(s, Math.min(depth, -1)) ??
    s.giveUp()
  );
}

/** A value for a place that gives its type: an argument, a field or a result. */
export function given(s: Scope, depth: number, type: Type, mustLast = false): string {
  return s.bare(value(s, depth, type, mustLast));
}

/** What follows `??`. TypeScript refuses a second `??` after a literal. */
export function fallback(s: Scope, depth: number, type: Type): string {
  const variable = type.kind === "nullable" && s.variables.find((each) => each.type === type);
  return variable ? variable.name : value(s, Math.min(depth, 0), type);
}

/** A new array or object. */
export function fresh(s: Scope, depth: number, type: Type): string {
  return type.make?.(s, depth) ?? value(s, depth, type, true);
}

/** What a member of a new array or object starts as. */
export function part(s: Scope, depth: number, { type, writable }: Member): string {
  if (isInt(type) && depth < 0) return literal(s, type.range).text;
  const isOwn = type.isReference && (!writable || (!s.result && s.dice.chance(0.5)));
  return isOwn && !s.isPure ? fresh(s, depth, type) : value(s, depth, type, true);
}

export function argumentsFor(s: Scope, depth: number, signature: Signature): string {
  const { parameters, required, rest } = signature;
  const count = s.dice.between(required, parameters.length);
  const values = parameters.slice(0, count).map((type, at) => {
    const isLeftOut = at >= required && s.has("absence") && s.dice.chance(0.2);
    return isLeftOut ? "undefined" : given(s, depth, type);
  });
  const extra = () =>
    s.dice.chance(0.3) ? `...${value(s, depth, rest!)}` : given(s, depth, rest!.element);
  return [
    ...values,
    ...(rest && count === parameters.length ? s.dice.several(0, 2, extra) : []),
  ].join(", ");
}

function boolean(s: Scope, depth: number): string {
  const { dice } = s;
  const read = () => path(s, depth, ({ type }) => type === BOOL)?.name;
  const numbers = (operators: string[]) =>
    `(${opaque(integer(s, depth - 1))} ${dice.pick(operators)} ${integer(s, depth - 1).text})`;
  const identity = (type = dice.pick([STRING, BOOL, ...s.types.filter(isComparable)])) => {
    const [a, b] = [value(s, depth - 1, type), value(s, depth - 1, type)];
    return `((${a} as ${type.name}) ${dice.pick(EQUALITIES)} (${b} as ${type.name}))`;
  };
  const stored = (place = placeOf(s, depth - 1, (type) => type === BOOL)) =>
    place && `(${place.name} ${dice.pick(["=", "||=", "&&="])} ${boolean(s, depth - 1)})`;
  if (depth < 0) return dice.oneOf([2, read], [1, () => dice.pick(["true", "false"])]);
  const next = () => boolean(s, depth - 1);
  return dice.oneOf(
    [3, read],
    [8, () => numbers(ORDERINGS)],
    [4, () => numbers(EQUALITIES)],
    [2, () => identity()],
    [3, () => `(${next()} ${dice.pick(["&&", "||"])} ${next()})`],
    [2, () => `(!${condition(s, depth - 1)})`],
    [1, () => stored()],
    ...s.more("booleans", depth - 1),
  );
}

const isComparable = ({ kind }: Type) => kind !== "parameter";

/** Anything whose truth can be tested. */
export function condition(s: Scope, depth: number): string {
  const { dice } = s;
  const next = () => condition(s, depth - 1);
  return dice.oneOf(
    [8, () => boolean(s, depth)],
    [2, () => opaque(integer(s, depth))],
    [1, () => pathTo(s, depth, "nullable")?.name],
    [1, () => depth > 0 && `(${next()} ${dice.pick(["&&", "||"])} ${next()})`],
    ...s.more("conditions", depth),
  );
}

/** An expression that is there for what it does. */
export function effect(s: Scope, depth: number): string {
  const store = (place = placeOf(s, depth, (type) => !isInt(type))) => {
    const operator = place?.type.kind === "nullable" && s.dice.chance(0.3) ? "??=" : "=";
    return place && `${place.name} ${operator} ${value(s, depth, place.type, true)}`;
  };
  const call = () => {
    const callee = path(s, depth, ({ type }) => type.kind === "void" || isInt(type));
    return callee?.name.endsWith(")") && !callee.needsFallback && callee.name;
  };
  return s.dice.oneOf(
    [6, () => update(s, depth)?.text],
    [3, () => store()],
    [3, () => pathTo(s, Math.max(1, depth), "void")?.name],
    [2, call],
    [1, () => log(s, depth)],
    ...(depth > 0 ? s.more("effects", depth - 1) : []),
  );
}

export function printable(s: Scope, depth: number): string {
  return s.dice.oneOf(
    [8, () => storable(s, depth, PRINTED).text],
    [2, () => boolean(s, depth)],
    [1, () => value(s, depth, STRING)],
    ...s.more("printables", depth),
  );
}

export function log(s: Scope, depth: number): string {
  const piece = () => printable(s, depth);
  const pieces = s.dice.several(1, 2, () =>
    s.dice.chance(0.15) ? `\`<\${${piece()}},\${${piece()}}>\`` : piece(),
  );
  return `console.log(${s.logLabel()}, ${pieces.join(", ")})`;
}

/** Logs everything that can be reached from an expression. */
export function show(s: Scope, text: string, type: Type): string[] {
  return type.show?.(s, text) ?? [`console.log(${s.logLabel()}, ${text});`];
}

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
export const braced = (head: string, lines: string[]): string[] => [
  `${head} {`.trimStart(),
  ...indented(lines),
  "}",
];
