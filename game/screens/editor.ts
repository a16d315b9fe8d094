import { gb, BUTTON_A } from "gamebuino-ts";
import { tr } from "../language.ts";
import {
  CLOSE,
  drawCursor,
  drawView,
  followCursor,
  moveCursor,
  nextZoom,
  setZoom,
  view,
} from "../view/zoom.ts";
import { grid } from "../world/ages.ts";
import { beginStroke, clearBoard, drawCell } from "../world/edits.ts";
import { world } from "../world/world.ts";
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
  return grid[view.cursorX][view.cursorY] !== 0;
}

function useBrush(): void {
  const x = view.cursorX;
  const y = view.cursorY;
  moveCursor(!world.walls);
  // A mouse moves the cursor too, and the view must hold still under it.
  if (x !== view.cursorX || y !== view.cursorY) followCursor(SCROLL_MARGIN, SCROLL_MARGIN);
  if (gb.buttons.pressed(BUTTON_A)) {
    brushIsDown = true;
    brushDraws = !isOnLiveCell();
    beginStroke();
  }
  if (brushIsDown) drawCell(view.cursorX, view.cursorY, brushDraws);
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
