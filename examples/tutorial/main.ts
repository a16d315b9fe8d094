// Conway's Game of Life, written as plainly as it can be, after Stéphane Calderoni's tutorial for
// the Gamebuino META. Each pixel is a cell, coloured by its age, and A starts again.

import {
  gb,
  random,
  BUTTON_A,
  BEIGE,
  BLACK,
  BLUE,
  BROWN,
  DARKBLUE,
  DARKGRAY,
  GRAY,
  GREEN,
  LIGHTBLUE,
  LIGHTGREEN,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  WHITE,
  YELLOW,
  type Color,
} from "gamebuino-ts";

const WIDTH = 80;
const HEIGHT = 64;
const MAX_AGE = 15;

// prettier-ignore
const AGE_COLORS: readonly Color[] = [
  BLACK, GREEN, LIGHTGREEN, WHITE, YELLOW, BEIGE, BROWN, ORANGE,
  RED, PINK, PURPLE, DARKBLUE, BLUE, LIGHTBLUE, GRAY, DARKGRAY,
];

/** 0 for a dead cell, else its age. */
export const grid = Array.from({ length: WIDTH }, () => new Uint8Array(HEIGHT));

/** The generation before, which stays as it is while the next one is worked out. */
const previous = Array.from({ length: WIDTH }, () => new Uint8Array(HEIGHT));

function refill(): void {
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      grid[x][y] = random(0, 2) === 0 ? random(1, 4) : 0;
    }
  }
}

/** The grid is a torus: each edge touches the opposite one. */
function countNeighbours(x: number, y: number): number {
  const west = x === 0 ? WIDTH - 1 : x - 1;
  const east = x === WIDTH - 1 ? 0 : x + 1;
  const north = y === 0 ? HEIGHT - 1 : y - 1;
  const south = y === HEIGHT - 1 ? 0 : y + 1;
  let count = 0;
  if (previous[west][north] !== 0) count++;
  if (previous[x][north] !== 0) count++;
  if (previous[east][north] !== 0) count++;
  if (previous[west][y] !== 0) count++;
  if (previous[east][y] !== 0) count++;
  if (previous[west][south] !== 0) count++;
  if (previous[x][south] !== 0) count++;
  if (previous[east][south] !== 0) count++;
  return count;
}

/** A cell is born with three neighbours, and survives with two or three. */
function evolve(): void {
  for (let x = 0; x < WIDTH; x++) previous[x].set(grid[x]);
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) {
      const age = previous[x][y];
      const neighbours = countNeighbours(x, y);
      const lives = neighbours === 3 || (neighbours === 2 && age !== 0);
      grid[x][y] = lives ? Math.min(age + 1, MAX_AGE) : 0;
    }
  }
}

function draw(): void {
  gb.display.clear();
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) {
      const age = grid[x][y];
      if (age !== 0) gb.display.drawPixel(x, y, AGE_COLORS[age]);
    }
  }
}

export function setup(): void {
  refill();
}

export function loop(): void {
  if (gb.buttons.pressed(BUTTON_A)) refill();
  evolve();
  draw();
}
