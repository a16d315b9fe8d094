import { gb, BUTTON_A } from "gamebuino-ts";
import { isAlive } from "../engine/board.ts";
import { tr } from "../language.ts";
import {
  CLOSE,
  drawCursor,
  drawView,
  followCursor,
  moveCursor,
  nextZoom,
  setZoom,
  cursor,
} from "../view/zoom.ts";
import { beginStroke, clearBoard, drawCell } from "../world/edits.ts";
import { cells, world } from "../world/world.ts";
import { Screen, navigation } from "./navigation.ts";
import { chooseTool, drawTool, drawToolHints, undoOrBuzz } from "./tools.ts";

enum Tool {
  Undo,
  Zoom,
  Clear,
}
const TOOL_COUNT = 3;

const SCROLL_MARGIN = 3;

// A flips the cell under the cursor, and does the same to every cell it is dragged over.
let brushIsDown = false;
let brushDraws = true;

export function enterEditor(): void {
  world.paused = true;
  brushIsDown = false;
  setZoom(CLOSE);
}

function isOnLiveCell(): boolean {
  return isAlive(cells, cursor.x, cursor.y, world.size);
}

function useBrush(): void {
  const x = cursor.x;
  const y = cursor.y;
  moveCursor();
  // A mouse moves the cursor too, and the view must hold still under it.
  if (x !== cursor.x || y !== cursor.y) followCursor(SCROLL_MARGIN, SCROLL_MARGIN);
  if (gb.buttons.pressed(BUTTON_A)) {
    brushIsDown = true;
    brushDraws = !isOnLiveCell();
    beginStroke();
  }
  if (brushIsDown) drawCell(cursor.x, cursor.y, brushDraws);
}

export function updateEditor(): void {
  const tool = chooseTool(TOOL_COUNT);
  if (tool === Tool.Undo) undoOrBuzz();
  else if (tool === Tool.Zoom) nextZoom();
  else if (tool === Tool.Clear) clearBoard();
  if (navigation.popup || gb.buttons.timeHeld(BUTTON_A) === 0) brushIsDown = false;
  if (!navigation.popup && navigation.screen === Screen.Editor) useBrush();
}

export function drawEditor(): void {
  const draws = brushIsDown ? brushDraws : !isOnLiveCell();
  drawView();
  drawCursor();
  drawTool(Tool.Undo, TOOL_COUNT, tr("Undo", "Annuler"));
  drawTool(Tool.Zoom, TOOL_COUNT, "Zoom");
  drawTool(Tool.Clear, TOOL_COUNT, tr("Clear", "Vider"));
  drawToolHints(draws ? tr("Draw", "Tracer") : tr("Erase", "Gommer"));
}
