import { step } from "../engine/step.ts";
import type { Scene } from "./scene.ts";

/** Runs the game's engine in place. Once the board repeats, whole cycles are skipped. */
export function advance({ board, rule, walls }: Scene, generations: number): void {
  // Brent's method: compare with a mark that moves up at each power of two.
  const mark = board.slice();
  let markedAt = 0;
  let remaining = generations;
  for (let generation = 1; remaining > 0; generation++) {
    step(board, rule, walls ? 1 : 0);
    remaining--;
    if (board.every((word, index) => word === mark[index])) remaining %= generation - markedAt;
    if (generation > 2 * markedAt) {
      mark.set(board);
      markedAt = generation;
    }
  }
}
