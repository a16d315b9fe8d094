// The generator keeps its programs clear of faults, but for a few places where it takes a risk. It
// marks each with a comment that says what must hold of the value `v`. Plain JavaScript tests
// those, so a fault that no broken one explains is a false fault.
import type { Range } from "./ranges.ts";

export const RISK = /\/\* (risk|risk here): ([^*]*) \*\//g;

const inside = ({ min, max }: Range): string => `v >= ${min} && v <= ${max}`;

/** If this fails, any fault may follow. */
export const risking = (test: string, text: string): string => `/* risk: ${test} */ (${text})`;
export const riskingRange = (range: Range, text: string): string => risking(inside(range), text);

/** If this fails, its own line may fault, or else all goes on as planned. */
export const riskingHere = (range: Range, text: string): string =>
  `/* risk here: ${inside(range)} */ ${text}`;
