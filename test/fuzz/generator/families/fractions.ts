// Each expression here has a fraction in it somewhere, so the compiler must take it for a double.
import { portableMath } from "../../../../common/math/index.ts";
import { fixedArray } from "../arrays.ts";
import { declaration, introduce } from "../declarations.ts";
import { fitted, integer, make, opaque, type Integer } from "../integers.ts";
import { path, placeOf } from "../paths.ts";
import { includes, INT32, UINT32 } from "../ranges.ts";
import type { Family, Scope } from "../scope.ts";
import { isInt, type Int, type Type } from "../types.ts";
import { condition, EQUALITIES, ORDERINGS, value } from "../values.ts";

const EVERYDAY = ["0.5", "0.1", "1.5", "2.5", "(-0.5)", "(-2.75)", "0.98", "3.14159", "Math.PI"];
const EDGES = `1e-7 1.5e300 5e-324 2.2250738585072014e-308 0.49999999999999994 2147483647.5
  (-2147483648.5) 4294967296.5 4503599627370495.5 1.0000001 16777217.5 1e-45 1.005 NaN Infinity
  (-Infinity) Number.EPSILON Number.MAX_VALUE Math.SQRT2 Math.LN2`.split(/\s+/);
const OF_TWO = ["atan2", "pow", "hypot", "min", "max"];
const OF_ONE = Object.keys(portableMath).filter((name) => !OF_TWO.includes(name));
const ROUNDINGS = ["floor", "ceil", "round", "trunc"];
const ARITHMETIC = ["+", "+", "-", "-", "*", "*", "/", "%"];

export const FRACTION: Type = { kind: "fraction", name: "number", make: fraction };

export const anyFraction = (s: Scope, depth: number): string => value(s, depth, FRACTION);

/** JavaScript's integer arithmetic can give -0, where ours has one zero. */
export function whole(s: Scope, depth: number, any: Integer = integer(s, depth)): string {
  const hasOneZero = !includes(any, 0) || /^\d+$|\.length$/.test(any.text);
  return hasOneZero ? any.text : `(${any.text} + 0)`;
}

function fraction(s: Scope, depth: number): string {
  const { dice } = s;
  const constant = () =>
    dice.oneOf(
      [6, () => dice.pick(EVERYDAY)],
      [2, () => `${dice.between(0, 999)}.${dice.between(0, 99)}${dice.between(1, 9)}`],
      [2, () => dice.pick(EDGES)],
    );
  if (depth <= 0) return constant();
  const next = () => anyFraction(s, depth - 1);
  const pair = (other = dice.chance(0.6) ? next() : whole(s, depth - 1)) =>
    dice.chance(0.5) ? [next(), other] : [other, next()];
  // A quotient of integers that is rounded at once is an integer division, and faults at zero.
  const quotient = (top = integer(s, depth - 1), bottom = integer(s, depth - 1)) =>
    top.min < top.max &&
    `(${whole(s, depth, top)} / ${whole(s, depth, bottom)}${includes(bottom, 0) ? " * 1" : ""})`;
  return dice.oneOf(
    [2, constant],
    [14, () => `(${pair().join(` ${dice.pick(ARITHMETIC)} `)})`],
    [4, () => quotient()],
    [1, () => `(${pair().join(" ** ")})`],
    [2, () => `(- ${next()})`],
    [4, () => `Math.${dice.pick(["sqrt", "abs", "fround", "sin", "cos"])}(${next()})`],
    [2, () => `Math.${dice.pick(OF_ONE)}(${next()})`],
    [3, () => `Math.${dice.pick(OF_TWO)}(${pair().join(", ")})`],
    [
      3,
      () =>
        `(Math.${dice.pick([...ROUNDINGS, "sign"])}(${next()}) ${dice.pick(ARITHMETIC)} ${next()})`,
    ],
    [1, () => `(${condition(s, depth - 1)} ? ${pair().join(" : ")})`],
    [1, () => `(${opaque({ text: next() })} ${dice.pick(["&&", "||"])} ${next()})`],
    [2, (text = change(s, depth - 1)) => text && `(${text})`],
    ...(s.has("strings") ? parsings(s, depth - 1) : []),
  );
}

function parsings(s: Scope, depth: number): [number, () => string][] {
  const text = () => value(s, depth, s.families.strings.primitives![0]);
  return [[3, () => `${s.dice.pick(["Number", "parseFloat"])}(${text()})`]];
}

function change(s: Scope, depth: number): string | undefined {
  const name = placeOf(s, depth, (type) => type === FRACTION)?.name;
  if (!name) return undefined;
  const right = () => (s.dice.chance(0.7) ? anyFraction(s, depth) : whole(s, depth));
  return s.dice.oneOf(
    [6, () => `${name} ${s.dice.pick([...ARITHMETIC, "**"])}= ${right()}`],
    [1, () => s.dice.pick([`${name}++`, `--${name}`])],
  );
}

function rounded(s: Scope, depth: number): Integer {
  const { dice } = s;
  const next = () => anyFraction(s, depth);
  const limit = dice.pick([9, 1000, 2 ** 31 - 2]);
  const held = () => `Math.max(${-limit}, Math.min(${limit}, ${opaque({ text: next() })} || 0))`;
  const small = () => fitted(s, depth, { min: -40_000, max: 40_000 }).text;
  const divisor = () => dice.pick([3, -7, 256, 1000, 65_537]);
  const name = dice.pick(ROUNDINGS);
  return dice.oneOf(
    [5, () => make(`Math.${name}(${held()})`, { min: -limit, max: limit })],
    [2, () => make(`(${next()} ${dice.pick(["| 0", "& 255", ">> 1", "<< 3"])})`, INT32)],
    [1, () => make(`(~~${next()})`, INT32)],
    [1, () => make(`(${next()} >>> 0)`, UINT32)],
    [1, () => make(`(Math.${name}(${next()}) | 0)`, INT32)],
    [2, () => make(`Math.${name}(${small()} * ${small()} / ${divisor()})`, INT32)],
    [1, () => make(`Math.${name}(${fitted(s, depth, INT32).text} * ${small()} / 65537)`, INT32)],
  );
}

function floatArray(s: Scope): string[] {
  const element = { name: "", type: FRACTION, writable: true };
  return introduce(s, fixedArray(s, s.dice.pick(["Float32Array", "Float64Array"]), element, 2));
}

export const fractions: Family = {
  primitives: [FRACTION],
  declarations: (s) => [
    [3, () => declaration(s, FRACTION)],
    [2, () => floatArray(s)],
  ],
  effects: (s, depth) => [
    [8, () => change(s, depth + 1)],
    [
      2,
      (element = path(s, depth, ({ type }) => isInt(type) && !!(type as Int).wraps)) =>
        element?.writable && `${element.name} = ${anyFraction(s, depth + 1)}`,
    ],
  ],
  integers: (s, depth) => [[12, () => rounded(s, depth)]],
  booleans: (s, depth) => {
    const next = () => anyFraction(s, depth);
    const other = () => (s.dice.chance(0.6) ? `+${next()}` : integer(s, depth).text);
    const operator = () => s.dice.pick([...ORDERINGS, ...EQUALITIES]);
    return [
      [8, () => `(${opaque({ text: next() })} ${operator()} ${other()})`],
      [2, () => `Number.${s.dice.pick(["isNaN", "isFinite", "isInteger"])}(${next()})`],
    ];
  },
  conditions: (s, depth) => [[1, () => opaque({ text: anyFraction(s, depth) })]],
  printables: (s, depth) => [
    [14, () => anyFraction(s, depth)],
    // This shows the sign of a zero.
    [2, () => `(1 / ${anyFraction(s, depth)})`],
    [2, () => `(${anyFraction(s, depth)}).toFixed(${s.dice.between(0, 4)})`],
  ],
};
