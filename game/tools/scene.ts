import { BOARD_WORDS, countCells, isAlive, setCell, type Board } from "../engine/board.ts";
import { birthOf, makeRule, survivalOf, type Rule } from "../engine/rule.ts";
import { shapeOfRows } from "./formats/cell-collector.ts";
import { GRID_HEIGHT, GRID_WIDTH, gridRows, liveCells, type Pattern } from "./pattern.ts";
import { formatRule } from "./rule-text.ts";

/** A pattern on the grid, in the game's own terms. */
export interface Scene {
  board: Board;
  rule: Rule;
  walls: boolean;
}

/** Where the pattern does not say, it goes in the middle of a torus. */
export function sceneOf(pattern: Pattern): Scene {
  const board = new Int32Array(BOARD_WORDS);
  for (const [x, y] of liveCells(gridRows(pattern))) setCell(board, x, y, true);
  const { birth, survival } = pattern.rule;
  return { board, rule: makeRule(birth, survival), walls: pattern.edges === "walls" };
}

export function patternOf({ board, rule, walls }: Scene): Pattern {
  const rows = Array.from({ length: GRID_HEIGHT }, (_, y) =>
    Array.from({ length: GRID_WIDTH }, (_, x) => (isAlive(board, x, y) ? "O" : ".")).join(""),
  );
  const { cells, corner } = shapeOfRows(rows);
  return {
    rule: { birth: birthOf(rule), survival: survivalOf(rule) },
    cells,
    edges: walls ? "walls" : "torus",
    position: cells.length > 0 ? corner : undefined,
  };
}

export function describe(scene: Scene): string {
  const count = countCells(scene.board);
  const where = scene.walls ? "between walls" : "on the torus";
  return `${count} ${count === 1 ? "cell" : "cells"}, ${formatRule(patternOf(scene).rule)}, ${where}`;
}
