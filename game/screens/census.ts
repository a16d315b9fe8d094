// What is on the board, the commonest first.

import { WHITE } from "gamebuino-ts";
import { TALLY_AT } from "../census/bench.ts";
import {
  beginCensus,
  censusColumn,
  continueCensus,
  isCensusDone,
  unnamedCells,
} from "../census/census.ts";
import { rarityOf } from "../census/finds.ts";
import { periodAt } from "../census/period.ts";
import { NO_ENTRY, countAt, kindsIn, nextCommonest } from "../census/tally.ts";
import { WIDTH } from "../engine/board.ts";
import { tick } from "../feedback.ts";
import { clamp, downwards } from "../input.ts";
import { tr } from "../language.ts";
import { memory } from "../memory.ts";
import { fillBox, penAt, printAt, printCentred, printFigure } from "../view/drawing.ts";
import { FOOTER, Key, drawFooter, leftHint } from "../view/hints.ts";
import { drawObject, printRarity } from "../view/objects.ts";
import { beginPage, drawScrollBar } from "../view/page.ts";
import { DIM, FAINT, KEY, VALUE } from "../view/palette.ts";
import { Outcome, lendWorkspace, outcome } from "../world/run.ts";
import { cells, world } from "../world/world.ts";
import { Screen, leavesFor, navigation } from "./navigation.ts";

const FRAME_BUDGET = 270000;
const ROWS_IN_SIGHT = 4;
const ROW_HEIGHT = 12;
const FIRST_TOP = 8;
const TEXT_LEFT = 14;

/** Counting and drawing the list do not fit in one frame. */
let isListed = false;

function tally(): Int32Array {
  return memory.subarray(TALLY_AT);
}

function rowCount(): number {
  return kindsIn(tally()) + (unnamedCells(cells) > 0 ? 1 : 0);
}

export function enterCensus(): void {
  lendWorkspace();
  beginCensus(tally(), world.size, world.rule, world.edges, periodAt(world.generation));
  isListed = false;
}

/** `navigation.row` is the first row in sight. */
export function updateCensus(): void {
  if (leavesFor(Screen.Menu)) return;
  isListed = isCensusDone();
  if (!isListed) {
    continueCensus(cells, tally(), FRAME_BUDGET);
    return;
  }
  const first = clamp(navigation.row + downwards(), 0, rowCount() - ROWS_IN_SIGHT);
  if (first !== navigation.row) tick();
  navigation.row = first;
}

function drawEntry(entry: number, top: number): void {
  if (entry === NO_ENTRY) {
    printAt(5, top + 3, "?", DIM);
    printAt(TEXT_LEFT, top, tr("other cells", "autres cellules"), DIM);
    printFigure(TEXT_LEFT, top + 6, "×", unnamedCells(cells), DIM);
    return;
  }
  const code = tally().subarray(entry);
  drawObject(code, 1, top, ROW_HEIGHT - 1);
  penAt(TEXT_LEFT, top, WHITE);
  printRarity(rarityOf(code));
  printFigure(TEXT_LEFT, top + 6, "×", countAt(tally(), entry), KEY);
}

function drawList(rows: number): void {
  let entry = NO_ENTRY;
  for (let row = 0; row < Math.min(rows, navigation.row + ROWS_IN_SIGHT); row++) {
    entry = nextCommonest(tally(), entry);
    if (row >= navigation.row) drawEntry(entry, FIRST_TOP + (row - navigation.row) * ROW_HEIGHT);
  }
  if (rows === 0) printCentred(29, tr("Nothing lives", "Rien ne vit"), WHITE);
}

export function drawCensus(): void {
  const rows = isListed ? rowCount() : 0;
  const isFinal = outcome() !== Outcome.None;
  beginPage(isFinal ? tr("Census", "Recensement") : tr("Census so far", "Recensement partiel"));
  if (isListed) {
    drawList(rows);
  } else {
    printCentred(25, tr("Counting", "Calcul"), WHITE);
    fillBox(0, 34, WIDTH, 1, FAINT);
    fillBox(0, 34, censusColumn() >> (world.size.laneBits - 1), 1, VALUE);
  }
  if (rows > ROWS_IN_SIGHT) {
    drawScrollBar(navigation.row, ROWS_IN_SIGHT, rows);
    drawFooter(Key.Upright, tr("More", "Suite"));
  } else {
    leftHint(FOOTER, Key.B, tr("Back", "Retour"));
  }
}
