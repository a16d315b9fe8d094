// The running grid, with the pad and A on the camera. The view stays when B returns to the grid.

import {
  gb,
  BUTTON_A,
  BUTTON_B,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_MENU,
  BUTTON_RIGHT,
  BUTTON_UP,
  type Button,
} from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { tick } from "../feedback.ts";
import { overspend } from "../frame.ts";
import { tr } from "../language.ts";
import {
  camera,
  fitCamera,
  isZoomed,
  magnify,
  nextMagnification,
  pan,
  pickFollowed,
} from "../view/camera.ts";
import { LINE_HEIGHT, fillBox } from "../view/drawing.ts";
import { coverWorld, drawWorld, repaintGrid, uncoverWorld } from "../view/grid.ts";
import { FOOTER, Key, leftHint, rightHint } from "../view/hints.ts";
import { CURSOR } from "../view/palette.ts";
import { world } from "../world/world.ts";
import { Screen, goTo } from "./navigation.ts";
import { followPattern, generationsDue, keepBeat, runGenerations } from "./running.ts";

export function enterLook(): void {
  fitCamera();
  if (!isZoomed()) magnify(2);
}

/** A tap moves one cell, and holding moves about two pixels a frame. */
function push(button: Button): number {
  const frames = gb.buttons.timeHeld(button);
  if (frames <= 4) return frames === 1 ? 1 : 0;
  return camera.magnification <= 2 ? 2 : 1;
}

function steerCamera(): void {
  const dx = push(BUTTON_RIGHT) - push(BUTTON_LEFT);
  const dy = push(BUTTON_DOWN) - push(BUTTON_UP);
  if (dx !== 0 || dy !== 0) camera.following = false;
  pan(dx, dy);
  if (gb.buttons.pressed(BUTTON_A)) {
    nextMagnification();
    tick();
  }
  if (!gb.buttons.pressed(BUTTON_MENU)) return;
  if (!isZoomed()) magnify(2);
  camera.following = !camera.following;
  if (camera.following) {
    overspend(2 * pickFollowed());
    followPattern();
  }
  tick();
}

export function updateLook(): void {
  uncoverWorld();
  repaintGrid();
  if (gb.buttons.pressed(BUTTON_B)) {
    goTo(Screen.Play);
    return;
  }
  steerCamera();
  runGenerations(world.paused ? 0 : generationsDue(), true, true);
  keepBeat(true);
}

export function drawLook(): void {
  drawWorld();
  coverWorld(LINE_HEIGHT, LINE_HEIGHT);
  leftHint(0, Key.A, "Zoom ×");
  gb.display.print(camera.magnification);
  rightHint(0, Key.B, tr("Done", "Fini"));
  leftHint(
    FOOTER,
    Key.Menu,
    camera.following ? tr("Stop following", "Ne plus suivre") : tr("Follow", "Suivre"),
  );
  if (camera.following || !isZoomed()) return;
  rightHint(FOOTER, Key.Sideways, tr("Pan", "Vue"));
  // MENU follows what lies nearest to this mark.
  fillBox((WIDTH >> 1) - 2, HEIGHT >> 1, 5, 1, CURSOR);
  fillBox(WIDTH >> 1, (HEIGHT >> 1) - 2, 1, 5, CURSOR);
}
