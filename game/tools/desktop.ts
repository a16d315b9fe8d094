import type { DesktopHook, Opened, OpenedFile } from "../../emulator/page/desktop-hook.ts";
import { CELLS_A_WORD, cellsWord, copyWord, loadWord, pointWord } from "../desktop/protocol.ts";
import { BOARD_WORDS, isAlive } from "../engine/board.ts";
import { readPattern } from "./formats/read.ts";
import { writeRle } from "./formats/write.ts";
import { GRID_HEIGHT, GRID_WIDTH } from "./pattern.ts";
import { oneLine, PatternError } from "./pattern-error.ts";
import { describe, patternOf, sceneOf, type Scene } from "./scene.ts";

const BOARD_LINE = new RegExp(`board((?:\\s+-?\\d+){${2 + BOARD_WORDS}})`);

function open({ name, bytes }: OpenedFile): Opened {
  try {
    const { pattern, warnings } = readPattern(bytes);
    const scene = sceneOf(pattern);
    const title = pattern.name ?? (oneLine(name) || "the pattern");
    const note = [`Loaded ${title}: ${describe(scene)}.`, ...warnings].join(" ");
    return { words: loadingWords(scene), note };
  } catch (error) {
    if (error instanceof PatternError) return { error: error.message };
    throw error;
  }
}

function loadingWords({ board, rule, walls }: Scene): number[] {
  const words = [loadWord(rule, walls ? 1 : 0)];
  for (let y = 0; y < GRID_HEIGHT; y++) {
    for (let x = 0; x < GRID_WIDTH; x += CELLS_A_WORD) {
      let cells = 0;
      for (let bit = 0; bit < CELLS_A_WORD; bit++)
        cells |= Number(isAlive(board, x + bit, y)) << bit;
      if (cells !== 0) words.push(cellsWord(x, y, cells));
    }
  }
  return words;
}

function boardAsRle(log: string): string {
  const line = BOARD_LINE.exec(log);
  if (!line) throw new Error("The game did not give its board. Restart it, then copy again.");
  const [rule, walls, ...words] = line[1].trim().split(/\s+/).map(Number);
  return writeRle(patternOf({ board: Int32Array.from(words), rule, walls: walls === 1 }));
}

export default {
  open: { label: "Open pattern", read: open },
  draw: {
    hint: "Drag on the screen to draw cells; right-drag or Shift-drag to erase",
    words: ({ points, first, secondary }) =>
      points.map(({ x, y }, index) => pointWord(x, y, !secondary, first && index === 0)),
  },
  copy: { label: "Copy as RLE", request: [copyWord()], text: boardAsRle },
} satisfies DesktopHook;
