// What is known about the run, drawn over the grid.

import { gb, WHITE } from "gamebuino-ts";
import { cycle, periodAt } from "../census/period.ts";
import { ship } from "../census/ship.ts";
import { HEIGHT, WIDE_HEIGHT, WIDE_WIDTH, WIDTH } from "../engine/board.ts";
import { tr } from "../language.ts";
import { GRAPH_LENGTH, populationCount, populations } from "../world/populations.ts";
import { Outcome, outcome } from "../world/run.ts";
import { population, world } from "../world/world.ts";
import { RIGHT_EDGE, drawBar, fillBox, numberWidth, printFigure, textWidth } from "./drawing.ts";
import { printMotion } from "./motion.ts";
import { HIGHLIGHT, KEY, PANEL, VALUE } from "./palette.ts";

export const GRAPH_HEIGHT = 14;
const BAR_WIDTH = 2;

/** The generation and the population, on the top line. */
export function drawCounters(): void {
  const count = population();
  const roomy = numberWidth(world.generation) + numberWidth(count) <= textWidth("0123456789");
  const label = roomy ? "Pop " : "P ";
  drawBar(0, roomy ? tr("Gen ", "Gén ") : "G ", WHITE);
  gb.display.print(world.generation);
  printFigure(RIGHT_EDGE - textWidth(label) - numberWidth(count), 1, label, count, VALUE);
}

/** How many of `drawOutcome` and `drawOutcomeDetail` have something to say. */
export function outcomeLines(): number {
  if (outcome() === Outcome.None) return 0;
  return outcome() === Outcome.Repeats ? 1 : 2;
}

/** Says that the run is a spaceship, has died out, gone still or become periodic, if so. */
export function drawOutcome(top: number): void {
  if (outcome() === Outcome.None) return;
  drawBar(top, "", KEY);
  if (outcome() === Outcome.Ship) printMotion(ship.dx, ship.dy, ship.period);
  else if (cycle.period > 1) gb.display.print(`${tr("Period ", "Période ")}${cycle.period}`);
  else if (population() > 0) gb.display.print(tr("Still life", "Tout est stable"));
  else gb.display.print(tr("Died out", "Tout est mort"));
}

export function drawOutcomeDetail(top: number): void {
  const isLateShip = periodAt(world.generation) !== 0 && cycle.settledAt > 0;
  if (outcome() === Outcome.Ship && !isLateShip) {
    drawBar(top, tr("Ship of period ", "Vaisseau, pér. "), KEY);
    gb.display.print(ship.period);
  } else if (outcomeLines() === 2) {
    drawBar(top, tr("Settled at ", "Dès gén. "), KEY);
    gb.display.print(cycle.settledAt);
  }
}

/** The latest populations, stretched from the least of them to the greatest. */
export function drawGraph(): void {
  let least = WIDE_WIDTH * WIDE_HEIGHT;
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
