// What is known about the run, drawn over the grid.

import { WHITE } from "gamebuino-ts";
import { HEIGHT, WIDTH, countCells } from "../engine/board.ts";
import { tr } from "../language.ts";
import { GRAPH_LENGTH, populationCount, populations } from "../world/populations.ts";
import { periodAt } from "../census/period.ts";
import { cells, world } from "../world/world.ts";
import {
  LINE_HEIGHT,
  MARGIN,
  RIGHT_EDGE,
  fillBox,
  numberWidth,
  printAt,
  printFigure,
  textWidth,
} from "./drawing.ts";
import { HIGHLIGHT, KEY, PANEL, VALUE } from "./palette.ts";

const GRAPH_HEIGHT = 14;
const BAR_WIDTH = 2;

/** The generation and the population, on the top line. */
export function drawCounters(): void {
  const population = countCells(cells);
  const roomy = world.generation < 1000000;
  const label = roomy ? "Pop " : "P ";
  fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  printFigure(MARGIN, 1, roomy ? tr("Gen ", "Gén ") : "G ", world.generation, WHITE);
  printFigure(RIGHT_EDGE - textWidth(label) - numberWidth(population), 1, label, population, VALUE);
}

/** Says that the run has died out, gone still or become periodic, if it has. */
export function drawOutcome(top: number): void {
  const period = periodAt(world.generation);
  if (period === 0) return;
  fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  if (period > 1) printFigure(MARGIN, top + 1, tr("Period ", "Période "), period, KEY);
  else if (countCells(cells) > 0)
    printAt(MARGIN, top + 1, tr("Still life", "Tout est stable"), KEY);
  else printAt(MARGIN, top + 1, tr("Died out", "Tout est mort"), KEY);
}

/** The latest populations, stretched from the least of them to the greatest. */
export function drawGraph(): void {
  let least = WIDTH * HEIGHT;
  let greatest = 0;
  for (let i = 0; i < populationCount; i++) {
    least = Math.min(least, populations[i]);
    greatest = Math.max(greatest, populations[i]);
  }
  fillBox(0, HEIGHT - GRAPH_HEIGHT, WIDTH, GRAPH_HEIGHT, PANEL);
  const range = Math.max(greatest - least, GRAPH_HEIGHT - 2);
  for (let i = 0; i < populationCount; i++) {
    const height = 1 + Math.trunc(((populations[i] - least) * (GRAPH_HEIGHT - 2)) / range);
    const x = (GRAPH_LENGTH - populationCount + i) * BAR_WIDTH;
    fillBox(x, HEIGHT - height, BAR_WIDTH, height, HIGHLIGHT);
    fillBox(x, HEIGHT - height, BAR_WIDTH, 1, VALUE);
  }
}
