import { NARROW } from "../../../game/engine/board.ts";
import { birthOf, makeRule, survivalOf } from "../../../game/engine/rule.ts";

/** Ages by column, then row, as in the game's `grid`. */
export type Ages = number[][];

export function agesOf(age: (x: number, y: number) => number | boolean, width = 80, height = 64) {
  return Array.from({ length: width }, (_, x) =>
    Array.from({ length: height }, (_, y) => Number(age(x, y))),
  );
}

/** One generation, cell by cell, in a world of any size. `after15` is the age that follows 15. */
export function nextAges(ages: Ages, rule: number, walls: boolean, after15 = 15): Ages {
  const [width, height] = [ages.length, ages[0].length];
  const isAlive = (x: number, y: number) => {
    if (walls && (x < 0 || x >= width || y < 0 || y >= height)) return false;
    return ages[(x + width) % width][(y + height) % height] > 0;
  };
  return ages.map((column, x) =>
    column.map((age, y) => {
      let count = age > 0 ? -1 : 0;
      for (let dx = -1; dx <= 1; dx++) {
        for (let dy = -1; dy <= 1; dy++) if (isAlive(x + dx, y + dy)) count++;
      }
      if (!(((age > 0 ? survivalOf(rule) : birthOf(rule)) >> count) & 1)) return 0;
      return age === 15 ? after15 : age + 1;
    }),
  );
}

export function parseRule(text: string): number {
  const [birth, survival] = /^B(\d*)\/S(\d*)$/
    .exec(text)!
    .slice(1)
    .map((digits) => [...digits].reduce((mask, digit) => mask | (1 << Number(digit)), 0));
  return makeRule(birth, survival);
}

/** Rows of `.` and `O`. */
export function picture(alive: (x: number, y: number) => unknown, size = NARROW): string {
  let text = "";
  for (let y = 0; y < size.height; y++) {
    if (y > 0) text += "\n";
    for (let x = 0; x < size.width; x++) text += alive(x, y) ? "O" : ".";
  }
  return text;
}

/** `alive(x, y)` for rows of `.` and `O` whose top left corner is at (left, top). */
export function shape(rows: string[], left: number, top: number) {
  return (x: number, y: number) => rows[y - top]?.[x - left] === "O";
}

export function seededRandom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** `alive(x, y)` for a random board. */
export function soup(seed: number, density: number, size = NARROW) {
  const random = seededRandom(seed);
  const ages = agesOf(() => random() < density, size.width, size.height);
  return (x: number, y: number) => ages[x][y] > 0;
}
