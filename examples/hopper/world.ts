export const SCREEN_WIDTH = 80;
export const SCREEN_HEIGHT = 64;

/** There are no fractions, so smooth motion counts sixteenths of a pixel: shift by this. */
export const FINE = 4;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
