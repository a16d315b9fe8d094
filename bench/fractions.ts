// The cost of fractions, beside plain C++ with the toolchain's `double` and `float`.
import type { Figure } from "./figure.ts";
import { callCycles } from "./fraction-calls.ts";

const CALL_TARGETS: Record<string, number | undefined> = {
  sin: 2500,
  cos: 2500,
  "floor to an integer": 60,
  "round to an integer": 60,
};

export async function fractionCalls(): Promise<Figure[]> {
  const double = await callCycles("double");
  const float = await callCycles("float");
  return Object.entries(await callCycles("gbts::Double")).map(([call, value]) => ({
    name: `${call} (${double[call]}, ${float[call]})`,
    value,
    atMost: CALL_TARGETS[call] ?? double[call],
  }));
}
