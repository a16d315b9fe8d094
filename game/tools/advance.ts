import { stepScene, type Scene } from "./scene.ts";

const isSame = (a: Int32Array, b: Int32Array): boolean =>
  a.every((word, index) => word === b[index]);

export function copyOf(scene: Scene): Scene {
  return { ...scene, board: scene.board.slice() };
}

/** Runs in place until the board repeats, for at most so many generations. */
function runToCycle(scene: Scene, most: number): { generations: number; period?: number } {
  // Brent's method: compare with a mark that moves up at each power of two.
  const mark = scene.board.slice();
  let markedAt = 0;
  for (let generations = 1; generations <= most; generations++) {
    stepScene(scene);
    if (isSame(scene.board, mark)) return { generations, period: generations - markedAt };
    if (generations > 2 * markedAt) {
      mark.set(scene.board);
      markedAt = generations;
    }
  }
  return { generations: most };
}

/** Runs the game's engine in place. Once the board repeats, whole cycles are skipped. */
export function advance(scene: Scene, generations: number): void {
  const { generations: done, period = 1 } = runToCycle(scene, generations);
  for (let left = (generations - done) % period; left > 0; left--) stepScene(scene);
}

export interface Cycle {
  /** The cycle's first generation. */
  settledAt: number;
  period: number;
}

/** Runs in place to the first generation of the cycle, if one shows within so many generations. */
export function settle(scene: Scene, most: number): Cycle | undefined {
  const { period } = runToCycle(copyOf(scene), most);
  if (!period) return undefined;
  const ahead = copyOf(scene);
  advance(ahead, period);
  let settledAt = 0;
  for (; !isSame(scene.board, ahead.board); settledAt++) [scene, ahead].forEach(stepScene);
  return { settledAt, period };
}
