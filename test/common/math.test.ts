import { describe, expect, test } from "vitest";
import { portableMath } from "../../common/math/index.ts";
import { EDGES, many, mathPair } from "../codegen/numbers/operands.ts";

const { PI, E } = Math;
const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** Within 2^-50 of the engine's, relative to it, or one step apart among the subnormals. */
function isClose(actual: number, expected: number) {
  if (Object.is(actual, expected)) return true;
  if (actual === expected) return false;
  return Math.abs(actual - expected) <= Math.max(Math.abs(expected) * 2 ** -50, Number.MIN_VALUE);
}

describe("portableMath is within 2^-50 of V8", () => {
  const random = many(4000, 5, mathPair);
  const edgePairs = EDGES.flatMap((a) => EDGES.map((b) => [a, b]));
  test.each(Object.entries(portableMath))("%s", (name, ours) => {
    const cases =
      ours.length === 1 ? [...random, ...EDGES.map((a) => [a])] : [...random, ...edgePairs];
    const far = cases.filter(([a, b]) => !isClose(ours(a, b), Math[name](a, b)));
    expect(far.slice(0, 5).map(([a, b]) => [a, b, ours(a, b), Math[name](a, b)])).toEqual([]);
  });
});

describe("the values that people rely on are exact", () => {
  const { pow, cbrt, log2, log10, hypot, atan2 } = portableMath;

  test("whole powers that a double can hold", () => {
    for (const base of range(-40, 40)) {
      for (let power = 0; Math.abs(base) ** power < 2 ** 53 && power < 60; power++) {
        expect(pow(base, power)).toBe(Number(BigInt(base) ** BigInt(power)));
      }
    }
    for (let power = -1074, x = Number.MIN_VALUE; power <= 1024; power++, x *= 2) {
      expect(pow(2, power)).toBe(x);
      if (x < Infinity) expect(log2(x)).toBe(power);
    }
  });

  test("powers of ten are their literals", () => {
    const powers = range(-100, 100);
    expect(powers.filter((power) => pow(10, power) !== Number(`1e${power}`))).toEqual([]);
    expect(powers.filter((power) => log10(Number(`1e${power}`)) !== power)).toEqual([]);
  });

  test("roots", () => {
    for (const n of range(1, 500)) {
      const roots = [cbrt(n * n * n), -cbrt(-n * n * n), pow(n * n, 0.5), pow(n * n * n * n, 0.25)];
      expect(roots).toEqual([n, n, n, n]);
      expect([pow(n * n, 1.5), pow(n * n, -0.5), pow(n, -1)]).toEqual([n * n * n, 1 / n, 1 / n]);
    }
    expect([hypot(3, 4), hypot(5, 12), hypot(2, 3, 6), hypot(-7), hypot()]).toEqual([
      5, 13, 7, 7, 0,
    ]);
  });

  test("angles on the axes and diagonals", () => {
    for (const size of [1, 7, 0.3, 1e300]) {
      for (const [x, y] of range(0, 8).map((at) => [(at % 3) - 1, Math.floor(at / 3) - 1])) {
        expect(atan2(y * size, x * size)).toBe(Math.atan2(y, x));
      }
    }
  });

  test.each([
    ["sin", [0, PI / 6, PI / 2, PI, -PI, 1.5 * PI, 2 * PI]],
    ["cos", [0, PI / 4, PI / 3, PI / 2, PI, 1.5 * PI, 2 * PI]],
    ["tan", [0, PI / 4, PI / 2, PI]],
    ["asin", [0, 1, -1]],
    ["acos", [0, 1, -1]],
    ["atan", [0, 1, -1, Infinity]],
    ["exp", [0, 1, -1, 2, Math.LN2]],
    ["log", [1, 2, 10, 100, 1000, E, E * E]],
    ["cosh", [0]],
    ["tanh", [0, 30, -Infinity]],
  ])("%s at the usual places", (name, places) => {
    expect(places.map((x) => portableMath[name](x))).toEqual(places.map((x) => Math[name](x)));
  });
});
