// Stepping back. A step takes a few frames of replay, and presses that come meanwhile add up.

import { WHITE } from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { tr } from "../language.ts";
import { LINE_HEIGHT, MARGIN, fillBox, printAt } from "../view/drawing.ts";
import { coverWorld } from "../view/grid.ts";
import { Key, rightHint } from "../view/hints.ts";
import { FAINT, PANEL, VALUE } from "../view/palette.ts";
import {
  abandonReplay,
  beginReplay,
  continueReplay,
  isLongReplay,
  isReplaying,
  replayProgress,
} from "../world/replay.ts";
import { world } from "../world/world.ts";

const NONE = -1;

let wanted = NONE;
/** The generation on the screen. */
let shown = 0;

export function isRewinding(): boolean {
  return wanted !== NONE;
}

export function rewindBy(generations: number): void {
  if (isRewinding()) {
    wanted = Math.max(0, wanted - generations);
  } else if (world.generation > 0) {
    shown = world.generation;
    wanted = Math.max(0, shown - generations);
  }
}

/** Goes forwards from the run's start. */
export function replayTo(generation: number): void {
  shown = 0;
  wanted = generation;
}

/** Returns to the generation on the screen. */
export function cancelRewind(): void {
  wanted = shown;
  abandonReplay();
}

/** Call it when the run is about to be replaced: its cells are no longer to be trusted. */
export function abandonRewind(): void {
  if (isRewinding() && world.generation > 0) world.generation = Math.max(wanted, 1);
  wanted = NONE;
  abandonReplay();
}

/** Does one frame's share. */
export function continueRewind(): void {
  continueReplay(isReplaying() ? 0 : beginReplay(wanted));
  if (isReplaying()) return;
  shown = world.generation;
  if (shown === wanted) wanted = NONE;
}

export function drawRewindProgress(): void {
  coverWorld(0, isLongReplay() ? LINE_HEIGHT + 1 : 1);
  if (isLongReplay()) {
    const top = HEIGHT - LINE_HEIGHT - 1;
    fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
    printAt(MARGIN, top + 1, tr("Replaying", "Calcul"), WHITE);
    rightHint(top, Key.B, tr("Cancel", "Annuler"));
  }
  fillBox(0, HEIGHT - 1, WIDTH, 1, FAINT);
  fillBox(0, HEIGHT - 1, replayProgress(WIDTH), 1, VALUE);
}
