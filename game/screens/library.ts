// The patterns, one at a time: up and down go by kind, left and right through them all.

import { gb, BUTTON_A, BUTTON_B, WHITE, type u8 } from "gamebuino-ts";
import { WIDTH, setCell } from "../engine/board.ts";
import { makeRule } from "../engine/rule.ts";
import { tick } from "../feedback.ts";
import { cycle, downwards, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { choice, chosenPattern, forEachCell, straighten } from "../library/choice.ts";
import { PATTERNS } from "../library/patterns.generated.ts";
import {
  LEFT_ARROW,
  LETTER_WIDTH,
  MARGIN,
  RIGHT_ARROW,
  RIGHT_EDGE,
  UPRIGHT_ARROWS,
  drawIcon,
  fillBox,
  numberWidth,
  penAt,
  printAt,
  printCentred,
  printFigure,
} from "../view/drawing.ts";
import { Key, drawFooter } from "../view/hints.ts";
import { beginPage, drawPopupRow } from "../view/page.ts";
import { DIM, KEY, VALUE } from "../view/palette.ts";
import { resetAges } from "../world/ages.ts";
import { beginBoardEdit } from "../world/edits.ts";
import { cells, setLaws, world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";

enum Use {
  Alone,
  Stamp,
}
const USE_COUNT = 2;

/** In the order of `PatternKind`. */
const KIND_NAMES: readonly (readonly string[])[] = [
  ["Still lifes", "Stables"],
  ["Oscillators", "Oscillateurs"],
  ["Spaceships", "Vaisseaux"],
  ["Guns", "Canons"],
  ["Puffers", "Puffeurs"],
  ["Reflectors", "Réflecteurs"],
  ["Methuselahs", "Mathusalems"],
  ["Replicators", "Réplicateurs"],
  ["Others", "Autres"],
];

const PREVIEW_TOP = 16;
const PREVIEW_WIDTH = 72;
const PREVIEW_HEIGHT = 33;
const LARGEST_SCALE = 5;
const FACTS_Y = 50;

/** Pixels a cell in the preview; 0 stands for half a pixel. */
let scale: u8 = 0;

function firstOfKind(index: number): number {
  let first = index;
  while (first > 0 && PATTERNS[first - 1].kind === PATTERNS[index].kind) first--;
  return first;
}

function lastOfKind(index: number): number {
  let last = index;
  while (last < PATTERNS.length - 1 && PATTERNS[last + 1].kind === PATTERNS[index].kind) last++;
  return last;
}

function browse(): void {
  const across = sideways();
  const down = downwards();
  if (across !== 0 || down !== 0) tick();
  choice.index = cycle(choice.index, across, PATTERNS.length);
  if (down === 0) return;
  const end = down > 0 ? lastOfKind(choice.index) : firstOfKind(choice.index);
  choice.index = firstOfKind(cycle(end, down, PATTERNS.length));
}

function placeCell(x: number, y: number): void {
  setCell(cells, x, y, true);
}

/** @hot */
function startAlone(): void {
  const pattern = chosenPattern();
  beginBoardEdit();
  cells.fill(0);
  forEachCell(pattern.x, pattern.y, placeCell);
  resetAges(cells);
  setLaws(makeRule(pattern.birth, pattern.survival), pattern.edges !== 0);
  world.paused = false;
  goTo(Screen.Play);
}

export function enterLibrary(): void {
  straighten();
}

export function updateLibrary(): void {
  if (navigation.popup && gb.buttons.pressed(BUTTON_B)) {
    navigation.popup = false;
  } else if (leavesFor(Screen.Menu)) {
    return;
  } else if (!navigation.popup) {
    browse();
    navigation.popup = gb.buttons.pressed(BUTTON_A) && !chosenPattern().wide;
  } else if (!gb.buttons.pressed(BUTTON_A)) {
    chooseRow(USE_COUNT);
  } else if (navigation.row === Use.Alone) {
    startAlone();
  } else {
    goTo(Screen.Stamp);
  }
}

/** Places are worked out in quarters of a pixel, from the middle of the preview. */
function drawPreviewCell(x: number, y: number): void {
  const pattern = chosenPattern();
  const halfPixels = scale === 0 ? 1 : 2 * scale;
  const left = (2 * WIDTH + (2 * x - pattern.width) * halfPixels) >> 2;
  const top = (4 * PREVIEW_TOP + 2 * PREVIEW_HEIGHT + (2 * y - pattern.height) * halfPixels) >> 2;
  const size = scale > 2 ? scale - 1 : scale;
  if (size > 1) fillBox(left, top, size, size, VALUE);
  else gb.display.buffer[top * WIDTH + left] = VALUE;
}

/** @hot */
function drawPreview(): void {
  const pattern = chosenPattern();
  const across = Math.trunc(PREVIEW_WIDTH / pattern.width);
  scale = Math.min(LARGEST_SCALE, across, Math.trunc(PREVIEW_HEIGHT / pattern.height));
  forEachCell(0, 0, drawPreviewCell);
  drawIcon(0, 30, LEFT_ARROW, KEY);
  drawIcon(WIDTH - 3, 30, RIGHT_ARROW, KEY);
}

/** Prints two numbers with a sign between them, at the right of a line. */
function printPair(y: number, first: number, sign: string, second: number): void {
  penAt(RIGHT_EDGE - numberWidth(first) - LETTER_WIDTH - numberWidth(second), y, DIM);
  gb.display.print(`${first}${sign}${second}`);
}

function drawFacts(): void {
  const pattern = chosenPattern();
  if (pattern.period > 0)
    printFigure(MARGIN, FACTS_Y, tr("Period ", "Période "), pattern.period, DIM);
  else if (pattern.lifespan > 0)
    printFigure(MARGIN, FACTS_Y, tr("Lasts ", "Dure "), pattern.lifespan, DIM);
  printPair(FACTS_Y, pattern.width, "×", pattern.height);
}

function drawUse(use: Use, label: string): void {
  drawPopupRow(use, USE_COUNT, navigation.row, label, WIDTH);
}

export function drawLibrary(): void {
  const pattern = chosenPattern();
  const first = firstOfKind(choice.index);
  const count = lastOfKind(choice.index) - first + 1;
  beginPage("");
  drawIcon(0, 1, UPRIGHT_ARROWS, KEY);
  printAt(6, 1, tr(KIND_NAMES[pattern.kind][0], KIND_NAMES[pattern.kind][1]), VALUE);
  if (count < 100) printPair(1, choice.index - first + 1, "/", count);
  printCentred(
    9,
    pattern.frenchName === "" ? pattern.name : tr(pattern.name, pattern.frenchName),
    WHITE,
  );
  drawPreview();
  if (navigation.popup) {
    drawUse(Use.Alone, tr("Start it alone", "Le lancer seul"));
    drawUse(Use.Stamp, tr("Stamp on the grid", "Poser sur la grille"));
  } else {
    drawFacts();
  }
  drawFooter(Key.A, tr("Choose", "Choisir"));
}
