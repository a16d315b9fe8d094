// The boards on the SD card. The picture comes straight from the card, so the screen is drawn only
// when something changes.

import { gb, BLACK, BUTTON_A, BUTTON_B, WHITE, type u8 } from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { Edges } from "../engine/edges.ts";
import { buzz, chime, tick } from "../feedback.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { edgesName, printRule, ruleLength } from "../library/rules.ts";
import { inspectSlot, label, loadSlot, saveSlot } from "../storage/card.ts";
import {
  BACKUP_SLOT,
  BlobState,
  SLOT_BYTES,
  SLOT_COUNT,
  slotBlock,
  slotCell,
} from "../storage/format.ts";
import { magnify } from "../view/camera.ts";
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
import { hasUnsavedBoard, setEdited } from "../world/starts.ts";
import { Origin, cells, world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";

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
const SAVE_TOP = PICTURE_TOP + LINE_HEIGHT;
const STATE_Y = 44;
const RESULT_Y = 51;

let slot: u8 = 1;
let state: u8 = BlobState.Empty;
let result: u8 = Result.None;
let isDrawn = false;

export function enterSlots(): void {
  result = Result.None;
  isDrawn = false;
}

function save(): void {
  const saved = slot !== BACKUP_SLOT && saveSlot(slot, cells, world);
  result = saved ? Result.Saved : Result.NotSaved;
  if (saved && world.origin === Origin.Own) setEdited(false);
  if (saved) chime();
  else buzz();
}

function load(): void {
  if (loadSlot(slot)) {
    world.paused = true;
    magnify(1);
    chime();
    goTo(Screen.Play);
  } else {
    result = Result.NotLoaded;
    buzz();
  }
}

function answerQuestion(): void {
  if (!gb.buttons.pressed(BUTTON_A) && !gb.buttons.pressed(BUTTON_B)) return;
  if (gb.buttons.pressed(BUTTON_A) && navigation.row === Action.Load) load();
  else if (gb.buttons.pressed(BUTTON_A)) save();
  navigation.popup = false;
  isDrawn = false;
}

function needsAsking(): boolean {
  if (navigation.row === Action.Save)
    return slot !== BACKUP_SLOT && state !== BlobState.Empty && state !== BlobState.NoCard;
  return state === BlobState.Good && hasUnsavedBoard();
}

export function updateSlots(): void {
  if (gb.needsRepaint) isDrawn = false;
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
  isDrawn = false;
  if (move !== 0) {
    slot = 1 + cycle(slot - 1, move, BACKUP_SLOT);
    tick();
  } else if (gb.buttons.pressed(BUTTON_A)) {
    if (needsAsking()) navigation.popup = true;
    else if (navigation.row === Action.Load) load();
    else save();
  }
}

/** A wide board's own blob holds a picture of the narrow world's size. @hot */
function drawPicture(): void {
  const blob = new Uint8Array(SLOT_BYTES);
  gb.save.get(slotBlock(slot), blob);
  for (let y = 0; y < HEIGHT; y++) {
    const line = gb.display.buffer.subarray((PICTURE_TOP + (y >> 1)) * WIDTH + PICTURE_LEFT);
    for (let x = 0; x < WIDTH; x++) if (slotCell(blob, x, y) !== 0) line[x >> 1] = VALUE;
  }
}

function drawLabel(): void {
  const { rule, edges, wide } = label;
  printAt(ACTIONS_LEFT + MARGIN, 29, wide ? "160×128" : "80×64", DIM);
  printAt(ACTIONS_LEFT + MARGIN, 36, edges === Edges.Absorbing ? "Absorb." : edgesName(edges), DIM);
  penAt(centred(ruleLength(rule) * LETTER_WIDTH), STATE_Y, DIM);
  printRule(rule);
}

function drawContent(): void {
  state = inspectSlot(slot);
  switch (state) {
    case BlobState.Good:
      drawPicture();
      drawLabel();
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
  if (navigation.popup && navigation.row === Action.Load)
    printCentred(RESULT_Y, tr("Lose your board?", "Perdre la vôtre ?"), KEY);
  else if (navigation.popup) printCentred(RESULT_Y, tr("Replace it?", "La remplacer ?"), KEY);
  else if (result === Result.Saved) printCentred(RESULT_Y, tr("Saved", "Sauvée"), WHITE);
  else if (result === Result.NotSaved)
    printCentred(RESULT_Y, tr("Not saved", "Non sauvée"), WARNING);
  else if (result === Result.NotLoaded)
    printCentred(RESULT_Y, tr("Not loaded", "Non chargée"), WARNING);
}

export function drawSlots(): void {
  if (isDrawn) return;
  isDrawn = true;
  beginPage(slot === BACKUP_SLOT ? tr("Backup", "Secours") : tr("Board ", "Grille "));
  if (slot !== BACKUP_SLOT) gb.display.print(`${slot}/${SLOT_COUNT}`);
  drawIcon(WIDTH - 8, 1, SIDEWAYS_ARROWS, KEY);
  fillBox(PICTURE_LEFT - 1, PICTURE_TOP - 1, (WIDTH >> 1) + 2, (HEIGHT >> 1) + 2, FAINT);
  fillBox(PICTURE_LEFT, PICTURE_TOP, WIDTH >> 1, HEIGHT >> 1, BLACK);
  drawContent();
  const width = WIDTH - ACTIONS_LEFT;
  const loading = navigation.row === Action.Load;
  drawChoice(ACTIONS_LEFT, PICTURE_TOP, width, tr("Load", "Charger"), loading);
  const saving = tr("Save", "Sauver");
  drawChoice(ACTIONS_LEFT, SAVE_TOP, width, slot === BACKUP_SLOT ? "" : saving, !loading);
  if (slot === BACKUP_SLOT) printAt(ACTIONS_LEFT + MARGIN, SAVE_TOP + 1, saving, DIM);
  drawResult();
  if (navigation.popup) drawYesOrNo();
  else drawFooter(Key.A, tr("Choose", "Choisir"));
}
