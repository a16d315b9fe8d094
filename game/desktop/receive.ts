import { HEIGHT, WIDTH } from "../engine/board.ts";
import { isValidRule } from "../engine/rule.ts";
import { Screen, goTo, navigation } from "../screens/navigation.ts";
import { repaintGrid } from "../screens/play.ts";
import { abandonRewind, continueRewind, isRewinding } from "../screens/rewinding.ts";
import { Notice, showNotice } from "../view/notices.ts";
import { pointCursor, view } from "../view/zoom.ts";
import { addCell, beginStroke, clearBoard, drawCell } from "../world/edits.ts";
import { cells, setLaws, world } from "../world/world.ts";
import {
  ALIVE_FLAG,
  CELLS_A_WORD,
  Command,
  FIRST_FLAG,
  RULE_MASK,
  loadEdges,
  cellsOf,
  cellsX,
  cellsY,
  commandOf,
  pointX,
  pointY,
} from "./protocol.ts";

/** The desktop has time to spare, and must not see the cells of a replay that is half done. */
function finishRewind(): void {
  while (isRewinding()) continueRewind();
}

function load(word: number): void {
  if (!isValidRule(word & RULE_MASK)) return;
  abandonRewind();
  clearBoard();
  setLaws(word & RULE_MASK, loadEdges(word) !== 0);
  world.paused = false;
  goTo(Screen.Play);
}

function addCells(word: number): void {
  if (cellsX(word) >= WIDTH) return;
  finishRewind();
  for (let k = 0; k < CELLS_A_WORD; k++) {
    if (((cellsOf(word) >> k) & 1) !== 0) addCell(cellsX(word) + k, cellsY(word));
  }
}

function point(word: number): void {
  const x = pointX(word) >> 1;
  const y = pointY(word) >> 1;
  const alive = (word & ALIVE_FLAG) !== 0;
  if (x >= WIDTH || y >= HEIGHT) return;
  if ((word & FIRST_FLAG) !== 0) beginStroke();
  if (navigation.screen === Screen.Play) {
    finishRewind();
    // Cells drawn one by one would die as fast as they came.
    if (!world.paused) showNotice(Notice.Drawing);
    world.paused = true;
    drawCell(x, y, alive);
  } else if (navigation.screen === Screen.Editor && !navigation.popup && pointCursor(x, y)) {
    drawCell(view.cursorX, view.cursorY, alive);
  }
}

function copy(): void {
  finishRewind();
  console.log(`board ${world.rule} ${world.walls ? 1 : 0}`);
  for (const word of cells) console.log(word);
}

/** Takes one word from the desktop: see protocol.ts. */
export function obey(word: number): void {
  switch (commandOf(word)) {
    case Command.Load:
      load(word);
      break;
    case Command.Cells:
      addCells(word);
      break;
    case Command.Point:
      point(word);
      break;
    case Command.Copy:
      copy();
      break;
  }
  repaintGrid();
}
