import { describe, expect, test } from "vitest";
import type { Target } from "../../../emulator/backends/index.ts";
import { needs } from "../../support/tools.ts";
import { calculator, type Formulas, type Operands } from "./calculator.ts";
import { ARITHMETIC, EXACT_FUNCTIONS, MATH, PARSING, PRINTING, PRODUCTS } from "./formulas.ts";
import { anyNumber, anyNumberText, anyPair, EDGES, many, mathPair, pick } from "./operands.ts";
import type { Draw } from "./operands.ts";

const BATCH = 50_000;

function productOperands(draw: Draw): Operands {
  const integer = () => (pick(draw, [draw(), draw(), 1 << 31, ~(1 << 31)]) | 0) >> (draw() % 32);
  const [a] = new Float64Array(Int32Array.of(integer(), integer()).buffer);
  // The bits of a NaN may change on the way.
  return Number.isNaN(a) ? productOperands(draw) : [a, integer()];
}

/** What is tested, on which operands, and what share of the count it gets. */
const SUBJECTS: Record<string, [Formulas, (draw: Draw) => Operands, number]> = {
  "arithmetic, comparisons and conversions": [ARITHMETIC, anyPair, 1],
  "the other exact functions": [EXACT_FUNCTIONS, anyPair, 0.05],
  "a product over a divisor": [PRODUCTS, productOperands, 0.02],
  "Math's functions": [MATH, mathPair, 0.02],
  printing: [PRINTING, (draw) => [anyNumber(draw), draw() % pick(draw, [4, 20, 101])], 0.01],
  parsing: [PARSING, anyNumberText, 0.01],
};

/** Tests that the C++ gives JavaScript's bits, on that many operands for the arithmetic. */
export function testAgreement(target: Target, count: number, seed: number) {
  describe(`on ${target}`, () => {
    let built: ReturnType<typeof calculator> | undefined;
    for (const [subject, [formulas, operands, share]] of Object.entries(SUBJECTS)) {
      test(`${subject}: ${count * share} operands`, async (context) => {
        needs(context, target === "host" ? "g++" : "arm-none-eabi-g++");
        const groups = Object.values(SUBJECTS).map(([each]) => each);
        const differences = await (built ??= calculator(target, groups));
        for (let done = 0; done < count * share; done += BATCH) {
          const cases = many(Math.min(BATCH, count * share - done), seed + done, operands);
          expect(await differences(formulas, cases)).toEqual([]);
        }
        if (![anyPair, mathPair].includes(operands as typeof anyPair)) return;
        // The first edges are the zeros, NaN and the infinities. The slow suite tries every pair.
        const edges =
          count >= (operands === anyPair ? 100_000 : 1_000_000)
            ? EDGES
            : [...EDGES.slice(0, 10), 1, -1, 0.5, -3];
        const pairs = edges.flatMap((a) => edges.map((b): Operands => [a, b]));
        expect(await differences(formulas, pairs)).toEqual([]);
      });
    }
  });
}
