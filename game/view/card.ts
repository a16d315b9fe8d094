// A library pattern's picture, and the facts below it.

import { gb } from "gamebuino-ts";
import { WIDTH } from "../engine/board.ts";
import { tr } from "../language.ts";
import { chosenPattern, forEachCell, passCount } from "../library/choice.ts";
import { isWide } from "../world/world.ts";
import {
  LEFT_ARROW,
  LETTER_WIDTH,
  MARGIN,
  RIGHT_ARROW,
  RIGHT_EDGE,
  drawIcon,
  numberWidth,
  penAt,
  printAt,
  printFigure,
  textWidth,
} from "./drawing.ts";
import { FOOTER } from "./hints.ts";
import { printMotion } from "./motion.ts";
import { DIM, KEY } from "./palette.ts";
import { beginPicture, drawPictureCell } from "./picture.ts";

const PREVIEW_TOP = 16;
const PREVIEW_LEFT = 4;
const LINE_PITCH = 6;

/** Of a large pattern it shows only some rows, as so small a picture must anyway. @hot */
export function drawPreview(bottom: number): void {
  const { width, height } = chosenPattern();
  const middle = (PREVIEW_TOP + bottom - 5) >> 1;
  beginPicture(
    PREVIEW_LEFT,
    PREVIEW_TOP,
    WIDTH - 2 * PREVIEW_LEFT,
    bottom - PREVIEW_TOP,
    width,
    height,
  );
  for (let pass = 0; pass < Math.min(passCount(), 2); pass++)
    forEachCell(0, 0, pass, drawPictureCell);
  drawIcon(0, middle, LEFT_ARROW, KEY);
  drawIcon(WIDTH - 3, middle, RIGHT_ARROW, KEY);
}

/** Prints two numbers with a sign between them, at the right of a line. */
export function printPair(y: number, first: number, sign: string, second: number): void {
  penAt(RIGHT_EDGE - numberWidth(first) - LETTER_WIDTH - numberWidth(second), y, DIM);
  gb.display.print(`${first}${sign}${second}`);
}

/** Each of these draws upwards from `bottom`, and returns the top of what it drew. */
function drawCredit(bottom: number): number {
  const { discoverer, year } = chosenPattern();
  const isLong = textWidth(discoverer) + textWidth(" 1970") > WIDTH;
  let y = bottom;
  if (year !== 0) printFigure(RIGHT_EDGE - numberWidth(year), (y -= LINE_PITCH), "", year, DIM);
  if (discoverer === "") return y;
  if (year === 0 || isLong) y -= LINE_PITCH;
  printAt(MARGIN, y, discoverer, DIM);
  return y;
}

function drawLifespans(bottom: number): number {
  const { lifespan, lifespanSmall, lifespanWide, wide } = chosenPattern();
  const inWide = wide || isWide();
  const here = inWide ? lifespanWide : lifespanSmall;
  let y = bottom;
  if (here > 0) {
    printFigure(MARGIN, (y -= LINE_PITCH), "", here, DIM);
    gb.display.print(`${tr(" in ", " en ")}${inWide ? "160×128" : "80×64"}`);
  }
  if (lifespan > 0) {
    printFigure(MARGIN, (y -= LINE_PITCH), "", lifespan, DIM);
    gb.display.print(tr(" on open plane", " sans bords"));
  }
  return y;
}

export function drawCard(): void {
  const { period, dx, dy, width, height } = chosenPattern();
  const belowLifespans = drawCredit(FOOTER);
  let y = drawLifespans(belowLifespans);
  const lasts = y < belowLifespans;
  if (period > 0 && (dx !== 0 || dy !== 0)) {
    penAt(MARGIN, (y -= LINE_PITCH), DIM);
    printMotion(dx, dy, period);
  }
  y -= LINE_PITCH;
  if (lasts) printAt(MARGIN, y, tr("Lasts", "Dure"), DIM);
  else if (period > 0) printFigure(MARGIN, y, tr("Period ", "Période "), period, DIM);
  printPair(y, width, "×", height);
  drawPreview(y - 1);
}
