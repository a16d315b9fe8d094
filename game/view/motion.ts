// A spaceship's speed, as a share of c, which is one cell a generation.

import { gb } from "gamebuino-ts";

function greatestDivisor(a: number, b: number): number {
  let divisor = a;
  for (let rest = b; rest !== 0;) {
    const next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  return divisor;
}

/** Prints it where the pen is, as in "c/4 diagonal", "2c/7 orthogonal" or "(2,1)c/6 oblique". */
export function printMotion(dx: number, dy: number, period: number): void {
  const far = Math.max(Math.abs(dx), Math.abs(dy));
  const near = Math.min(Math.abs(dx), Math.abs(dy));
  const divisor = greatestDivisor(greatestDivisor(period, far), near);
  const distance = Math.trunc(far / divisor);
  const isOblique = near !== 0 && near !== far;
  if (isOblique) gb.display.print(`(${distance},${Math.trunc(near / divisor)})`);
  else if (distance > 1) gb.display.print(distance);
  gb.display.print("c");
  if (period > divisor) gb.display.print(`/${Math.trunc(period / divisor)}`);
  if (isOblique) gb.display.print(" oblique");
  else gb.display.print(near === 0 ? " orthogonal" : " diagonal");
}
