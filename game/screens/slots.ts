// The boards on the SD card. The picture comes straight from the card, so the screen is drawn only
// when something changes, and now and then in case the system has drawn over it.

import { gb, BLACK, BUTTON_A, BUTTON_B, WHITE, type u8 } from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { buzz, chime, tick } from "../feedback.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { printRule, ruleLength } from "../library/rules.ts";
import { loadSlot, readBlob, saveSlot } from "../storage/card.ts";
import { BlobState, SLOT_BYTES, SLOT_COUNT, ruleIn, slotCell, wallsIn } from "../storage/format.ts";
import {
  LETTER_WIDTH,
  LINE_HEIGHT,
  MARGIN,
  SIDEWAYS_ARROWS,
  centred,
  drawIcon,
  fillBox,
  penAt,
  printAt,
  printCentred,
} from "../view/drawing.ts";
import { Key, drawFooter, drawYesOrNo } from "../view/hints.ts";
import { beginPage, drawChoice } from "../view/page.ts";
import { DIM, FAINT, KEY, VALUE, WARNING } from "../view/palette.ts";
import { world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";
import { edgesName } from "./world-menu.ts";

enum Action {
  Load,
  Save,
}
const ACTION_COUNT = 2;

enum Result {
  None,
  Saved,
  NotSaved,
  NotLoaded,
}

const PICTURE_LEFT = 2;
const PICTURE_TOP = 9;
const ACTIONS_LEFT = 46;
const STATE_Y = 44;
const RESULT_Y = 51;
const REDRAW_FRAMES = 100;

let slot: u8 = 1;
let state = BlobState.Empty;
let result = Result.None;
let framesToRedraw: u8 = 0;

export function enterSlots(): void {
  result = Result.None;
  framesToRedraw = 0;
}

function save(): void {
  result = saveSlot(slot) ? Result.Saved : Result.NotSaved;
  if (result === Result.Saved) chime();
  else buzz();
}

function load(): void {
  if (loadSlot(slot)) {
    world.paused = true;
    chime();
    goTo(Screen.Play);
  } else {
    result = Result.NotLoaded;
    buzz();
  }
}

function answerQuestion(): void {
  if (gb.buttons.pressed(BUTTON_A)) save();
  else if (!gb.buttons.pressed(BUTTON_B)) return;
  navigation.popup = false;
  framesToRedraw = 0;
}

export function updateSlots(): void {
  if (navigation.popup) {
    answerQuestion();
    return;
  }
  if (leavesFor(Screen.Menu)) return;
  const row = navigation.row;
  const move = sideways();
  chooseRow(ACTION_COUNT);
  if (move === 0 && row === navigation.row && !gb.buttons.pressed(BUTTON_A)) return;
  result = Result.None;
  framesToRedraw = 0;
  if (move !== 0) {
    slot = 1 + cycle(slot - 1, move, SLOT_COUNT);
    tick();
  } else if (gb.buttons.pressed(BUTTON_A)) {
    if (navigation.row === Action.Load) load();
    else if (state === BlobState.Empty || state === BlobState.NoCard) save();
    else navigation.popup = true;
  }
}

/**
 * The board at half size, its edges and its rule.
 * @hot
 */
function drawBoard(blob: Uint8Array): void {
  const screen = gb.display.buffer;
  for (let y = 0; y < HEIGHT; y++) {
    const line = (PICTURE_TOP + (y >> 1)) * WIDTH + PICTURE_LEFT;
    for (let x = 0; x < WIDTH; x++) {
      if (slotCell(blob, x, y) !== 0) screen[line + (x >> 1)] = VALUE;
    }
  }
  printAt(ACTIONS_LEFT + MARGIN, 36, edgesName(wallsIn(blob)), DIM);
  penAt(centred(ruleLength(ruleIn(blob)) * LETTER_WIDTH), STATE_Y, DIM);
  printRule(ruleIn(blob));
}

function drawContent(): void {
  const blob = new Uint8Array(SLOT_BYTES);
  state = readBlob(slot, blob);
  switch (state) {
    case BlobState.Good:
      drawBoard(blob);
      break;
    case BlobState.Empty:
      printCentred(STATE_Y, tr("Empty", "Vide"), DIM);
      break;
    case BlobState.Damaged:
      printCentred(STATE_Y, tr("Damaged", "Endommagée"), WARNING);
      break;
    case BlobState.Newer:
      printCentred(STATE_Y, tr("From newer version", "Version ultérieure"), WARNING);
      break;
    case BlobState.NoCard:
      printCentred(STATE_Y, tr("No SD card", "Pas de carte SD"), WARNING);
      break;
  }
}

function drawResult(): void {
  if (navigation.popup) printCentred(RESULT_Y, tr("Replace it?", "La remplacer ?"), KEY);
  else if (result === Result.Saved) printCentred(RESULT_Y, tr("Saved", "Sauvée"), WHITE);
  else if (result === Result.NotSaved)
    printCentred(RESULT_Y, tr("Not saved", "Non sauvée"), WARNING);
  else if (result === Result.NotLoaded)
    printCentred(RESULT_Y, tr("Not loaded", "Non chargée"), WARNING);
}

export function drawSlots(): void {
  if (framesToRedraw > 0) {
    framesToRedraw--;
    return;
  }
  framesToRedraw = REDRAW_FRAMES;
  beginPage(tr("Board ", "Grille "));
  gb.display.print(`${slot}/${SLOT_COUNT}`);
  drawIcon(WIDTH - 8, 1, SIDEWAYS_ARROWS, KEY);
  fillBox(PICTURE_LEFT - 1, PICTURE_TOP - 1, (WIDTH >> 1) + 2, (HEIGHT >> 1) + 2, FAINT);
  fillBox(PICTURE_LEFT, PICTURE_TOP, WIDTH >> 1, HEIGHT >> 1, BLACK);
  drawContent();
  const width = WIDTH - ACTIONS_LEFT;
  const loading = navigation.row === Action.Load;
  drawChoice(ACTIONS_LEFT, PICTURE_TOP, width, tr("Load", "Charger"), loading);
  drawChoice(ACTIONS_LEFT, PICTURE_TOP + LINE_HEIGHT, width, tr("Save", "Sauver"), !loading);
  drawResult();
  if (navigation.popup) drawYesOrNo();
  else drawFooter(Key.A, tr("Choose", "Choisir"));
}
