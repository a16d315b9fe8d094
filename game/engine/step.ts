import { BOARD_WORDS, type Board } from "./board.ts";
import { CONWAY, SURVIVAL_SHIFT, type Rule } from "./rule.ts";

/** Takes a board one generation on, in place. Beyond walls every cell is dead. */
export function step(board: Board, rule: Rule, walls: boolean): void {
  if (rule !== CONWAY) sweep(board, rule, walls);
  else sweep(board, CONWAY, walls);
}

function sweep(board: Board, rule: Rule, walls: boolean): void {
  const before = new Int32Array(BOARD_WORDS);
  before.set(board);
  for (let i = 0; i < BOARD_WORDS; i++) {
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    for (let k = 0; k < 9; k++) {
      const column = (i & ~1) + 2 * (k % 3) - 2;
      if (k === 1 || (walls && (column < 0 || column >= BOARD_WORDS))) continue;
      const word = ((column + BOARD_WORDS) % BOARD_WORDS) + (i & 1);
      let cells = before[k < 3 ? word : word ^ 1];
      if (k >= 6 && (i & 1) === 0) cells = (cells << 1) | (walls ? 0 : cells >>> 31);
      else if (k >= 6) cells = (cells >>> 1) | (walls ? 0 : cells << 31);
      eights |= fours & twos & ones & cells;
      fours ^= twos & ones & cells;
      twos ^= ones & cells;
      ones ^= cells;
    }
    let next = 0;
    for (let n = 0; n < 9; n++) {
      const low = (n & 1 ? ones : ~ones) & (n & 2 ? twos : ~twos);
      const match = low & (n & 4 ? fours : ~fours) & (n & 8 ? eights : ~eights);
      if ((rule >> n) & 1) next |= match & ~before[i];
      if ((rule >> (SURVIVAL_SHIFT + n)) & 1) next |= match & before[i];
    }
    board[i] = next;
  }
}
