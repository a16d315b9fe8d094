/**
 * A Life-like rule. Bit n says that a dead cell with n neighbours is born, and bit 9 + n that a
 * live one survives. Bit 0 (B0) is never set.
 */
export type Rule = number;

export const SURVIVAL_SHIFT = 9;
const COUNTS = 0x1ff;

/** B3/S23. */
export const CONWAY = (1 << 3) | (((1 << 2) | (1 << 3)) << SURVIVAL_SHIFT);

/** In both arguments, bit n stands for n neighbours. */
export function makeRule(birth: number, survival: number): Rule {
  return birth | (survival << SURVIVAL_SHIFT);
}

export function birthOf(rule: Rule): number {
  return rule & COUNTS;
}

export function survivalOf(rule: Rule): number {
  return rule >> SURVIVAL_SHIFT;
}

export function isValidRule(rule: Rule): boolean {
  return rule >> (2 * SURVIVAL_SHIFT) === 0 && (rule & 1) === 0;
}
