import type { DesktopHook, Opened, OpenedFile, Stroke } from "../../emulator/page/desktop-hook.ts";
import { CELLS_A_WORD, cellsWord, copyWord, loadWord } from "../desktop/protocol.ts";
import { finePointWord, pointWord } from "../desktop/protocol.ts";
import { readPattern } from "./formats/read.ts";
import { writeRle } from "./formats/write.ts";
import { oneLine, PatternError } from "./pattern-error.ts";
import { cellOf, describe, patternOf, sceneOf, type Scene } from "./scene.ts";
import { EDGES, SMALL_WORLD, WIDE_WORLD } from "./world.ts";

function open({ name, bytes }: OpenedFile): Opened {
  try {
    const { pattern, warnings } = readPattern(bytes, { turn: "if-needed" });
    const scene = sceneOf(pattern);
    const title = pattern.name ?? (oneLine(name) || "the pattern");
    const note = [`Loaded ${title}: ${describe(scene)}.`, ...warnings].join(" ");
    return { words: loadingWords(scene), note };
  } catch (error) {
    if (error instanceof PatternError) return { error: error.message };
    throw error;
  }
}

function loadingWords(scene: Scene): number[] {
  const { rule, world, edges } = scene;
  const words = [loadWord(rule, EDGES.indexOf(edges), world, true)];
  for (let y = 0; y < world.height; y++) {
    for (let x = 0; x < world.width; x += CELLS_A_WORD) {
      let cells = 0;
      for (let bit = 0; bit < CELLS_A_WORD; bit++)
        cells |= Number(cellOf(scene, x + bit, y)) << bit;
      if (cells !== 0) words.push(cellsWord(x, y, cells, world));
    }
  }
  return words;
}

function strokeWords({ points, first, secondary, screenWidth }: Stroke): number[] {
  const wordOf = screenWidth === WIDE_WORLD.width ? finePointWord : pointWord;
  return points.map(({ x, y }, index) => wordOf(x, y, !secondary, first && index === 0));
}

function boardAsRle(log: string): string {
  const [, title, numbers = ""] = /(board|wide)((?:\s+-?\d+)+)/.exec(log) ?? [];
  const world = title === "wide" ? WIDE_WORLD : SMALL_WORLD;
  const [rule, edges, ...words] = numbers.trim().split(/\s+/).map(Number);
  if (words.length < world.words)
    throw new Error("The game did not give its board. Restart it, then copy again.");
  const board = Int32Array.from(words.slice(0, world.words));
  return writeRle(patternOf({ board, rule, world, edges: EDGES[edges] }));
}

export default {
  open: { label: "Open pattern", read: open },
  draw: {
    hint: "Drag on the screen to draw cells; right-drag or Shift-drag to erase",
    words: strokeWords,
  },
  copy: { label: "Copy as RLE", request: [copyWord()], text: boardAsRle },
} satisfies DesktopHook;
