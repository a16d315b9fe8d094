// A pattern floats over the grid, centred on the cursor, and A adds its cells.

import { gb, BUTTON_A } from "gamebuino-ts";
import { HEIGHT, WIDTH, setCell } from "../engine/board.ts";
import { chime } from "../feedback.ts";
import { clamp } from "../input.ts";
import { tr } from "../language.ts";
import { flip, forEachCell, turn, turnedHeight, turnedWidth } from "../library/choice.ts";
import {
  WHOLE,
  WIDE,
  cursorColor,
  drawView,
  fillCell,
  followCursor,
  moveCursor,
  nextZoom,
  setZoom,
  view,
} from "../view/zoom.ts";
import { adoptEdit } from "../world/ages.ts";
import { beginBoardEdit } from "../world/edits.ts";
import { cells, world } from "../world/world.ts";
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

/** On the torus the pattern may hang over an edge, and comes in at the opposite one. */
function wrapped(place: number, size: number): number {
  if (place < 0) return place + size;
  return place < size ? place : place - size;
}

function patternLeft(): number {
  return view.cursorX - (turnedWidth() >> 1);
}

function patternTop(): number {
  return view.cursorY - (turnedHeight() >> 1);
}

/** Walls hold the whole pattern in, so that none of it is lost. */
function keepInSight(): void {
  const width = turnedWidth();
  const height = turnedHeight();
  if (world.walls) {
    view.cursorX = clamp(patternLeft(), 0, WIDTH - width) + (width >> 1);
    view.cursorY = clamp(patternTop(), 0, HEIGHT - height) + (height >> 1);
  }
  followCursor((width >> 1) + SCROLL_MARGIN, (height >> 1) + SCROLL_MARGIN);
}

export function enterStamp(): void {
  world.paused = true;
  setZoom(WIDE);
  if (turnedWidth() > view.columns || turnedHeight() > view.rows) setZoom(WHOLE);
  keepInSight();
}

function stampCell(x: number, y: number): void {
  setCell(cells, wrapped(x, WIDTH), wrapped(y, HEIGHT), true);
}

/** @hot */
function stamp(): void {
  beginBoardEdit();
  forEachCell(patternLeft(), patternTop(), stampCell);
  adoptEdit(cells);
  chime();
}

export function updateStamp(): void {
  const tool = chooseTool(TOOL_COUNT);
  if (tool === Tool.Turn) turn();
  else if (tool === Tool.Flip) flip();
  else if (tool === Tool.Undo) undoOrBuzz();
  else if (tool === Tool.Zoom) nextZoom();
  const placing = !navigation.popup && navigation.screen === Screen.Stamp;
  if (placing) moveCursor(!world.walls);
  keepInSight();
  if (placing && gb.buttons.pressed(BUTTON_A)) stamp();
}

function drawFloatingCell(x: number, y: number): void {
  fillCell(wrapped(x, WIDTH), wrapped(y, HEIGHT), cursorColor());
}

/** @hot */
function drawFloatingPattern(): void {
  forEachCell(patternLeft(), patternTop(), drawFloatingCell);
}

export function drawStamp(): void {
  drawView();
  // While A is down the pattern gives way to the cells that it has just left.
  if (navigation.popup || gb.buttons.timeHeld(BUTTON_A) === 0) drawFloatingPattern();
  drawTool(Tool.Turn, TOOL_COUNT, tr("Turn", "Tourner"));
  drawTool(Tool.Flip, TOOL_COUNT, tr("Flip", "Miroir"));
  drawTool(Tool.Undo, TOOL_COUNT, tr("Undo", "Annuler"));
  drawTool(Tool.Zoom, TOOL_COUNT, "Zoom");
  drawToolHints(tr("Stamp", "Poser"));
}
