import { EITHER32 } from "../../../codegen/ir/integers.ts";
import { integer, literal, opaque, storable, update } from "./integers.ts";
import { path, placeOf } from "./paths.ts";
import type { Scope } from "./scope.ts";
import { BOOL, isInt, isReference, number, STRING, type Member, type Type } from "./types.ts";

const STRINGS = ["a", "ab", "b", "été", 'say "hi"', "??/", "\\", "%d", "\0x", "*/", "😀", "\x01f"];
const PRINTED = number(EITHER32);
const ORDERINGS = ["<", "<=", ">", ">="];
const EQUALITIES = ["===", "!=="];

/** A value of a type. `mustLast` rules out references to the stack. */
export function value(s: Scope, depth: number, type: Type, mustLast = false): string {
  const { dice } = s;
  if (isInt(type)) return storable(s, depth, type).text;
  if (type.kind === "bool") return boolean(s, depth);
  if (type.kind === "nullable" && dice.chance(0.7)) {
    const inner = dice.chance(0.4) ? "null" : value(s, depth, type.inner, mustLast);
    return `(${inner} as ${type.name})`;
  }
  const needsLasting = mustLast && isReference(type);
  const next = () => value(s, depth - 1, type, mustLast);
  const deep = depth > 0 ? 1 : 0;
  const stored = () => {
    const place = placeOf(s, depth - 1, (each) => each === type);
    return place && `(${place.name} = ${value(s, depth - 1, type, true)})`;
  };
  return (
    dice.oneOf(
      [8, () => path(s, depth, (each) => each.type === type, needsLasting)?.name],
      [3, () => type === STRING && JSON.stringify(dice.pick(STRINGS))],
      [2, () => isReference(type) && !mustLast && fresh(s, depth - 1, type)],
      [3 * deep, () => `(${condition(s, depth - 1)} ? ${next()} : ${next()})`],
      [deep, stored],
    ) ?? `(null as ${type.name})`
  );
}

/** A new array or object. */
export function fresh(s: Scope, depth: number, type: Type): string {
  if (type.kind === "array") return freshArray(s, depth, type);
  if (type.kind !== "object") return value(s, depth, type, true);
  if (type.parameters) return `new ${type.name}(${argumentsFor(s, depth, type as Callable)})`;
  const members = s.dice.chance(0.3) ? type.members.toReversed() : type.members;
  return `({ ${members.map((each) => `${each.name}: ${part(s, depth, each)}`).join(", ")} } as ${type.name})`;
}

/** What a member of a new array or object starts as. */
export function part(s: Scope, depth: number, { type, writable }: Member): string {
  if (isInt(type) && depth < 0) return literal(s, type.range).text;
  const isOwn = isReference(type) && (!writable || (!s.result && s.dice.chance(0.5)));
  return isOwn ? fresh(s, depth, type) : value(s, depth, type, true);
}

function freshArray(s: Scope, depth: number, type: Type & { kind: "array" }): string {
  const { dice } = s;
  const { name, element, isTyped } = type;
  const length = type.length + (dice.chance(0.6) ? 0 : dice.between(1, 2));
  const one = () => part(s, depth, element);
  const listed = () => `[${Array.from({ length }, one).join(", ")}]`;
  const generated = (maker: string) =>
    s.nested(() => {
      const [unused, index] = [s.name(), s.variableName()];
      s.variables.push({ name: index, type: number({ min: 0, max: length - 1 }) });
      const result = isTyped ? "number" : element.type.name;
      return `${maker}.from({ length: ${length} }, (${unused}, ${index}): ${result} => ${one()})`;
    });
  if (isTyped) {
    return dice.oneOf(
      [3, () => `new ${name}(${length})`],
      [4, () => `new ${name}(${listed()})`],
      [1, () => `new ${name}(${length}).fill(${one()})`],
      [1, () => generated(name)],
    );
  }
  const filled = () => `new Array<${element.type.name}>(${length}).fill(${one()})`;
  return dice.oneOf(
    [4, () => `(${listed()} as ${name})`],
    [1, () => !isReference(element.type) && filled()],
    [2, () => generated("Array")],
  );
}

type Callable = { parameters: Type[]; required: number };

export function argumentsFor(s: Scope, depth: number, { parameters, required }: Callable): string {
  const given = parameters.slice(0, s.dice.between(required, parameters.length));
  return given.map((type) => value(s, depth, type)).join(", ");
}

function boolean(s: Scope, depth: number): string {
  const { dice } = s;
  const read = () => path(s, depth, ({ type }) => type === BOOL)?.name;
  const numbers = (operators: string[]) =>
    `(${opaque(integer(s, depth - 1))} ${dice.pick(operators)} ${integer(s, depth - 1).text})`;
  const identity = (type = dice.pick([STRING, BOOL, ...s.types])) => {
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
  );
}

/** Anything whose truth can be tested. */
export function condition(s: Scope, depth: number): string {
  const { dice } = s;
  const next = () => condition(s, depth - 1);
  return dice.oneOf(
    [8, () => boolean(s, depth)],
    [2, () => opaque(integer(s, depth))],
    [1, () => path(s, depth, ({ type }) => type.kind === "nullable")?.name],
    [1, () => depth > 0 && `(${next()} ${dice.pick(["&&", "||"])} ${next()})`],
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
    return callee?.name.endsWith(")") && callee.name;
  };
  return s.dice.oneOf(
    [6, () => update(s, depth)?.text],
    [3, () => store()],
    [3, () => path(s, Math.max(1, depth), ({ type }) => type.kind === "void")?.name],
    [2, call],
    [1, () => log(s, depth)],
  );
}

export function log(s: Scope, depth: number): string {
  const { dice } = s;
  const printable = (): string =>
    dice.oneOf(
      [8, () => storable(s, depth, PRINTED).text],
      [2, () => boolean(s, depth)],
      [1, () => value(s, depth, STRING)],
    );
  const pieces = dice.several(1, 3, () =>
    dice.chance(0.15) ? `\`<\${${printable()}},\${${printable()}}>\`` : printable(),
  );
  return `console.log(${s.logLabel()}, ${pieces.join(", ")})`;
}
