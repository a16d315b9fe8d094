// A pattern floats over the grid, centred on the cursor, and A adds its cells.

import { gb, BUTTON_A, type u8 } from "gamebuino-ts";
import { wordOf, wrapped } from "../engine/board.ts";
import { chime } from "../feedback.ts";
import { FULL_FRAME, overspend } from "../frame.ts";
import { clamp } from "../input.ts";
import { tr } from "../language.ts";
import {
  flip,
  forEachCell,
  passCount,
  turn,
  turnedHeight,
  turnedWidth,
} from "../library/choice.ts";
import { HALF, fillCell } from "../view/cells.ts";
import {
  MIDDLE,
  cursor,
  cursorColor,
  drawView,
  followCursor,
  moveCursor,
  nextZoom,
  setZoom,
  view,
} from "../view/zoom.ts";
import { adoptEdit } from "../world/ages.ts";
import { beginBoardEdit, keepRunForUndo } from "../world/edits.ts";
import { cells, isWide, world, wraps } from "../world/world.ts";
import { Screen, navigation } from "./navigation.ts";
import { chooseTool, drawTool, drawToolHints, undoOrBuzz } from "./tools.ts";

enum Tool {
  Turn,
  Flip,
  Undo,
  Zoom,
}
const TOOL_COUNT = 4;

const SCROLL_MARGIN = 2;

/** The passes of a stamp that are still to come, one a frame. */
let passesLeft: u8 = 0;

function patternLeft(): number {
  return cursor.x - (turnedWidth() >> 1);
}

function patternTop(): number {
  return cursor.y - (turnedHeight() >> 1);
}

/** Walls hold the whole pattern in, so that none of it is lost. */
function keepInSight(): void {
  const width = turnedWidth();
  const height = turnedHeight();
  if (!wraps()) {
    cursor.x = clamp(patternLeft(), 0, world.size.width - width) + (width >> 1);
    cursor.y = clamp(patternTop(), 0, world.size.height - height) + (height >> 1);
  }
  followCursor((width >> 1) + SCROLL_MARGIN, (height >> 1) + SCROLL_MARGIN);
}

export function enterStamp(): void {
  world.paused = true;
  setZoom(MIDDLE);
  while (
    view.zoom > (isWide() ? HALF : 1) &&
    (turnedWidth() > view.columns || turnedHeight() > view.rows)
  ) {
    nextZoom();
  }
  keepInSight();
}

/** On the torus the pattern may hang over an edge, and comes in at the opposite one. @hot */
function stampCell(x: number, y: number): void {
  const size = world.size;
  const row = wrapped(y, size.height);
  cells[wordOf(wrapped(x, size.width), row, size)] |= 1 << (row >> size.laneBits);
}

/** @hot */
function continueStamp(): void {
  forEachCell(patternLeft(), patternTop(), --passesLeft, stampCell);
  adoptEdit();
  if (passCount() > 1) overspend(FULL_FRAME);
}

/** Call it before anything else looks at the cells. */
export function finishStamp(): void {
  while (passesLeft > 0) continueStamp();
}

export function updateStamp(): void {
  if (passesLeft > 0) {
    continueStamp();
    return;
  }
  const tool = chooseTool(TOOL_COUNT);
  if (tool === Tool.Turn) turn();
  else if (tool === Tool.Flip) flip();
  else if (tool === Tool.Undo) undoOrBuzz();
  else if (tool === Tool.Zoom) nextZoom();
  const placing = !navigation.popup && navigation.screen === Screen.Stamp;
  if (placing) moveCursor();
  keepInSight();
  if (!placing || !gb.buttons.pressed(BUTTON_A)) return;
  keepRunForUndo();
  beginBoardEdit();
  chime();
  passesLeft = passCount();
  continueStamp();
}

/** @hot */
function drawFloatingCell(x: number, y: number): void {
  const column = wrapped(x, world.size.width) - view.left;
  const row = wrapped(y, world.size.height) - view.top;
  if (column < 0 || column >= view.columns || row < 0 || row >= view.rows) return;
  fillCell(view, column, row, cursorColor());
}

/** A large one shimmers, showing one pass a frame. @hot */
function drawFloatingPattern(): void {
  forEachCell(patternLeft(), patternTop(), gb.frameCount % passCount(), drawFloatingCell);
}

export function drawStamp(): void {
  drawView();
  // While A is down the pattern gives way to the cells that it has just left.
  const isStamping = passesLeft > 0 || (!navigation.popup && gb.buttons.timeHeld(BUTTON_A) > 0);
  if (!isStamping) drawFloatingPattern();
  drawTool(Tool.Turn, TOOL_COUNT, tr("Turn", "Tourner"));
  drawTool(Tool.Flip, TOOL_COUNT, tr("Flip", "Miroir"));
  drawTool(Tool.Undo, TOOL_COUNT, tr("Undo", "Annuler"));
  drawTool(Tool.Zoom, TOOL_COUNT, "Zoom");
  drawToolHints(tr("Stamp", "Poser"));
}
