import { EDGES_COUNT } from "../engine/edges.ts";
import { WIDE_WIDTH, wrapped } from "../engine/board.ts";
import { isValidRule } from "../engine/rule.ts";
import { Screen, goTo, navigation } from "../screens/navigation.ts";
import { noteLoad } from "../screens/play.ts";
import { abandonRewind, continueRewind, isRewinding } from "../screens/rewinding.ts";
import { stopSearch } from "../screens/soups.ts";
import { finishStamp } from "../screens/stamp.ts";
import { backUpOwn } from "../storage/backup.ts";
import { beginLoading } from "../storage/card.ts";
import { magnify, sight } from "../view/camera.ts";
import { HALF, cellsOf as cellsUnder } from "../view/cells.ts";
import { repaintGrid, uncoverWorld } from "../view/grid.ts";
import { Notice, hideNotice, showNotice } from "../view/notices.ts";
import { cursor, pointCursor } from "../view/zoom.ts";
import { resetAges } from "../world/ages.ts";
import { addCell, beginStroke, drawCell } from "../world/edits.ts";
import { releaseOwn, setOwnAside } from "../world/starts.ts";
import { Origin, cells, isWide, world } from "../world/world.ts";
import {
  ALIVE_FLAG,
  CELLS_A_WORD,
  Command,
  FIRST_FLAG,
  HOLD_FLAG,
  RULE_MASK,
  cellsOf,
  cellsX,
  cellsY,
  commandOf,
  loadEdges,
  loadSize,
  pointX,
  pointY,
} from "./protocol.ts";

/** The desktop has time to spare, and must not see the cells of a job that is half done. */
function finishJobs(): void {
  if (navigation.screen === Screen.Search) {
    stopSearch();
    goTo(Screen.Soups);
  }
  finishStamp();
  uncoverWorld();
  while (isRewinding()) continueRewind();
}

function load(word: number): void {
  if (!isValidRule(word & RULE_MASK) || loadEdges(word) >= EDGES_COUNT) return;
  abandonRewind();
  finishJobs();
  hideNotice();
  // A narrow board would take a wide one's store at once, so this cannot wait for the next frame.
  backUpOwn();
  if (world.origin === Origin.Own) {
    setOwnAside();
    backUpOwn();
  }
  beginLoading(loadSize(word), word & RULE_MASK, loadEdges(word));
  releaseOwn();
  resetAges();
  magnify(1);
  world.paused = false;
  noteLoad((word & HOLD_FLAG) !== 0);
  goTo(Screen.Play);
}

function addCells(word: number): void {
  if (cellsX(word) >= world.size.width || cellsY(word) >= world.size.height) return;
  finishJobs();
  for (let k = 0; k < CELLS_A_WORD; k++) {
    if (((cellsOf(word) >> k) & 1) !== 0) addCell(cellsX(word) + k, cellsY(word));
  }
}

/** How many cells lie before a pixel of the panel. */
function cellsBefore(pixel: number): number {
  return sight.zoom === HALF ? pixel : cellsUnder(pixel >> 1, sight.zoom);
}

function point(word: number): void {
  const x = pointX(word);
  const y = pointY(word);
  const alive = (word & ALIVE_FLAG) !== 0;
  if (x >= WIDE_WIDTH) return;
  if ((word & FIRST_FLAG) !== 0) beginStroke();
  if (navigation.screen === Screen.Play || navigation.screen === Screen.Look) {
    finishJobs();
    // Cells drawn one by one would die as fast as they came.
    if (!world.paused) showNotice(Notice.Drawing);
    world.paused = true;
    const { width, height } = world.size;
    drawCell(
      wrapped(sight.left + cellsBefore(x), width),
      wrapped(sight.top + cellsBefore(y), height),
      alive,
    );
  } else if (
    navigation.screen === Screen.Editor &&
    !navigation.popup &&
    pointCursor(x >> 1, y >> 1)
  ) {
    drawCell(cursor.x, cursor.y, alive);
  }
}

function copy(): void {
  finishJobs();
  console.log(`${isWide() ? "wide" : "board"} ${world.rule} ${world.edges}`);
  for (let i = 0; i < world.size.words; i++) console.log(cells[i]);
}

/** Takes one word from the desktop: see protocol.ts. */
export function obey(word: number): void {
  switch (commandOf(word)) {
    case Command.Load:
      load(word);
      break;
    case Command.Cells:
    case Command.WideCells:
      addCells(word);
      break;
    case Command.Point:
    case Command.FinePoint:
      point(word);
      break;
    case Command.Copy:
      copy();
      break;
  }
  repaintGrid();
}
