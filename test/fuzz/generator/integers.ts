import { anySequence } from "./arrays.ts";
import { path, placeOf } from "./paths.ts";
import { clamp, fits, includes, INT32, only, rangeOf } from "./ranges.ts";
import { SAFE, UINT32, union, type Range } from "./ranges.ts";
import { risking, riskingHere, riskingRange } from "./risks.ts";
import type { Scope } from "./scope.ts";
import { BOOL, isInt, STRING, type Int } from "./types.ts";
import { condition, effect, value } from "./values.ts";

/** An integer expression, in parentheses if it needs any, and the values that it can have. */
export interface Integer extends Range {
  text: string;
}

const EDGES = [7, 8, 15, 16, 24, 30, 31, 32].flatMap((bits) => [
  2 ** bits - 1,
  2 ** bits,
  -(2 ** bits),
]);
const DIVISORS = [
  1, -1, 2, -2, 3, -3, 4, 5, 6, 7, -7, 8, 10, 16, 60, 80, 100, 255, 256, 1000, 65_537,
];
const BIT_OPERATORS = ["&", "|", "^", "<<", ">>", ">>>"];

export const make = (text: string, { min, max }: Range): Integer => ({ text, min, max });
const binary = (a: Integer, operator: string, b: Integer): Integer =>
  make(`(${a.text} ${operator} ${b.text})`, rangeOf(operator, a, b));
const spelt = (n: number): Integer => make(n < 0 ? `(${n})` : String(n), only(n));

/** Hides a literal type from the type checker, which refuses tests whose outcome it knows. */
export const opaque = ({ text }: { text: string }): string => `Number(${text})`;

export function literal({ dice }: Scope, range: Range): Integer {
  const inside = (n: number) => includes(range, n) && spelt(n);
  const any = () => dice.between(range.min, range.max);
  return dice.oneOf(
    [8, () => inside(dice.between(0, 9))],
    [2, () => inside(dice.between(-40, 40))],
    [3, () => inside(dice.pick(EDGES))],
    [1, () => spelt(dice.pick([range.min, range.max]))],
    [2, () => spelt(any())],
    [2, (n = any()) => n >= 0 && make(`0x${n.toString(16)}`, only(n))],
  );
}

export function integer(s: Scope, depth: number): Integer {
  const { dice } = s;
  const read = () => {
    const found = path(s, depth, ({ type }) => isInt(type));
    return found && make(found.name, (found.type as Int).range);
  };
  const constant = () => literal(s, dice.chance(0.8) ? INT32 : { min: -(2 ** 32), max: 2 ** 32 });
  if (depth <= 0) return dice.oneOf([7, read], [3, constant]);
  const next = () => integer(s, depth - dice.between(1, 2));
  const either = (text: (a: Integer, b: Integer) => string, [a, b] = [next(), next()]) =>
    make(text(a, b), union(a, b));
  return dice.oneOf(
    [12, read],
    [2, constant],
    [12, () => arithmetic(s, next(), dice.pick(["+", "-", "*"]), next())],
    [10, () => binary(next(), dice.pick(BIT_OPERATORS), next())],
    [4, () => binary(next(), dice.pick(BIT_OPERATORS), spelt(dice.between(0, 33)))],
    [4, () => wrapped(s, unbounded(s, depth))],
    [9, () => division(s, next(), divisor(s, depth - 1))],
    [6, () => unary(s, next())],
    [4, () => pair(dice.pick(["min", "max", "imul"]), next(), next())],
    [4, () => either((a, b) => `(${condition(s, depth - 1)} ? ${a.text} : ${b.text})`)],
    [3, () => either((a, b) => `(${opaque(a)} ${dice.pick(["&&", "||"])} ${b.text})`)],
    [8, () => parenthesised(update(s, depth - 1))],
    [1, (last = next()) => !s.isPure && make(`(${effect(s, depth - 1)}, ${last.text})`, last)],
    [1, () => make(`Number(${value(s, depth - 1, BOOL)})`, { min: 0, max: 1 })],
    [2, () => measure(s, depth - 1)],
    ...s.more("integers", depth - 1),
  );
}

const parenthesised = (inner?: Integer) => inner && make(`(${inner.text})`, inner);

function pair(name: string, a: Integer, b: Integer): Integer {
  return make(`Math.${name}(${a.text}, ${b.text})`, rangeOf(name, a, b));
}

function measure(s: Scope, depth: number): Integer | undefined {
  const array = () => anySequence(s, depth);
  const search = (found = array()) => {
    const text = found && `${found.name}.indexOf(${value(s, depth, found.type.element)})`;
    return !!text && make(text, { min: -1, max: 999 });
  };
  return s.dice.oneOf(
    [2, () => search()],
    [3, (found = array()) => found && make(`${found.name}.length`, { min: 0, max: 999 })],
    [1, () => make(`${value(s, depth, STRING)}.length`, { min: 1, max: 16 })],
    [1, () => make(`${value(s, depth, STRING)}.charCodeAt(0)`, { min: 0, max: 0xffff })],
  );
}

const unguarded = (a: Integer, range: Range): Integer =>
  make(riskingRange(range, a.text), clamp(a, range));

/** Only an unsigned operand lets a result leave 32 bits. */
function checked(s: Scope, result: Integer, ...operands: Integer[]): Integer {
  if (fits(result, INT32)) return result;
  // A variable that is meant to be unsigned is signed until an unsigned value reaches it.
  if (operands.some((each) => !fits(each, INT32)))
    return make(riskingHere(INT32, `(${result.text})`), result);
  return s.takesRisk() ? unguarded(result, INT32) : wrapped(s, result);
}

function exact(s: Scope, a: Integer, operator: string, b: Integer): Integer {
  if (fits(rangeOf(operator, a, b), SAFE)) return binary(a, operator, b);
  return binary(fit(s, a, INT32), operator, fit(s, b, { min: -99_999, max: 99_999 }));
}

function arithmetic(s: Scope, a: Integer, operator: string, b: Integer): Integer {
  const result = exact(s, a, operator, b);
  return fits(rangeOf(operator, a, b), SAFE) ? checked(s, result, a, b) : checked(s, result);
}

/** Arithmetic that may overflow, for a place where it wraps. */
function unbounded(s: Scope, depth: number): Integer {
  if (depth <= 0) return integer(s, 0);
  const [a, b] = [unbounded(s, depth - 1), integer(s, depth - 2)];
  const operator = s.dice.pick(["+", "-", "*"]);
  return exact(s, fits(rangeOf(operator, a, b), SAFE) ? a : wrapped(s, a), operator, b);
}

function wrapped(s: Scope, inner: Integer): Integer {
  return s.dice.oneOf(
    [3, () => binary(inner, "|", spelt(0))],
    [2, () => binary(inner, ">>>", spelt(0))],
    [2, () => binary(inner, s.dice.pick(BIT_OPERATORS), literal(s, UINT32))],
  );
}

function divisor(s: Scope, depth: number): Integer {
  if (s.dice.chance(0.6)) return spelt(s.dice.pick(s.dice.chance(0.85) ? DIVISORS : EDGES));
  const any = integer(s, depth);
  if (!includes(any, 0)) return any;
  if (any.min < any.max && s.takesRisk()) return make(risking("v !== 0", any.text), any);
  const other = spelt(s.dice.pick(DIVISORS));
  if (s.dice.chance(0.5)) return binary(any, "|", spelt(1));
  return make(`(${opaque(any)} || ${other.text})`, union(any, other));
}

function division(s: Scope, a: Integer, b: Integer): Integer {
  const rounded = (name: string) => {
    const result = make(`Math.${name}(${a.text} / ${b.text})`, rangeOf(`${name}/`, a, b));
    return checked(s, result, a, b);
  };
  return s.dice.oneOf(
    [3, () => binary(a, "%", b)],
    [
      2,
      () => make(`((${a.text} / ${b.text}) | 0)`, rangeOf("|", rangeOf("trunc/", a, b), only(0))),
    ],
    [1, () => rounded("trunc")],
    [2, () => rounded("floor")],
  );
}

function unary(s: Scope, a: Integer): Integer {
  const name = s.dice.pick(["negate", "~", "abs", "sign", "clz32"]);
  const text = { negate: `(- ${a.text})`, "~": `(~${a.text})` }[name] ?? `Math.${name}(${a.text})`;
  return checked(s, make(text, rangeOf(name, a)), a);
}

/** Brings a value into a range that includes zero. */
export function fit(s: Scope, a: Integer, range: Range): Integer {
  if (fits(a, range)) return a;
  if (a.min < a.max && s.takesRisk()) return unguarded(a, range);
  const bits = Math.floor(Math.log2(Math.min(range.max, INT32.max) + 1));
  const tried = (result: Integer) => fits(result, range) && result;
  const shifted = (operator: string, by: number) => tried(binary(a, operator, spelt(by)));
  return s.dice.oneOf(
    [8, () => shifted("|", 0)],
    [8, () => shifted(">>>", 0)],
    [4, () => shifted("&", 2 ** bits - 1)],
    [1, () => shifted(">>>", 32 - bits)],
    [1, () => shifted(">>", 32 - bits)],
    [3, () => shifted("%", range.max + 1)],
    [1, () => pair("max", spelt(range.min), pair("min", a, spelt(range.max)))],
  );
}

export function fitted(s: Scope, depth: number, range: Range): Integer {
  const any = integer(s, depth);
  return any.min === any.max ? literal(s, range) : fit(s, any, range);
}

export function storable(s: Scope, depth: number, type: Int): Integer {
  return type.wraps ? integer(s, depth) : fitted(s, depth, type.range);
}

/** An assignment, a compound assignment or a step, without parentheses. */
export function update(s: Scope, depth: number): Integer | undefined {
  const { dice } = s;
  const place = placeOf(s, depth, isInt);
  if (!place) return undefined;
  const type = place.type as Int;
  const old = make(place.name, type.range);
  // A small change seldom crosses the edge of a wide range.
  const isRoomy = type.range.min < -99 && type.range.max > 99 && s.result && dice.chance(0.4);
  const changed = (text: string, result: Range, isSmall = false) => {
    const isExact = fits(result, INT32) || (!fits(old, INT32) && fits(result, SAFE));
    if (type.wraps ? isExact : fits(result, type.range))
      return make(fits(result, INT32) ? text : riskingHere(INT32, `(${text})`), result);
    // A postfix step yields the value before it.
    const inside = { min: type.range.min + 1, max: Math.min(type.range.max, INT32.max) - 1 };
    return isSmall && isRoomy && make(riskingRange(inside, text), type.range);
  };
  const assignment = (operator: string, right = storable(s, depth, type)) =>
    make(`${place.name} ${operator} ${right.text}`, operator === "=" ? right : union(old, right));
  const compound = (operator: string, right: Integer, isSmall = false) =>
    changed(`${place.name} ${operator}= ${right.text}`, rangeOf(operator, old, right), isSmall);
  const step = (sign: string) =>
    changed(
      dice.chance(0.5) ? `${place.name}${sign}${sign}` : `${sign}${sign}${place.name}`,
      union(old, rangeOf(sign, old, only(1))),
      true,
    );
  return dice.oneOf(
    [4, () => assignment("=")],
    [1, () => assignment(dice.pick(["||=", "&&="]))],
    [4, () => compound(dice.pick([...BIT_OPERATORS, "+", "-", "*"]), integer(s, depth))],
    [3, () => compound(dice.pick(["+", "-"]), fitted(s, depth, { min: 0, max: 3 }), true)],
    [1, () => compound("%", divisor(s, depth))],
    [5, () => step(dice.pick(["+", "-"]))],
  );
}
