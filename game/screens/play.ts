// The grid. Until the player presses something other than A, nothing is drawn
// over it and nothing is heard.

import {
  gb,
  BUTTON_A,
  BUTTON_B,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_MENU,
  BUTTON_RIGHT,
  BUTTON_UP,
  type u8,
} from "gamebuino-ts";
import { chime } from "../feedback.ts";
import { isFrameFull } from "../frame.ts";
import { clamp, repeats } from "../input.ts";
import { tr } from "../language.ts";
import { Counters, SPEEDS, settings } from "../settings.ts";
import { keepSettings, settingsOnCard } from "../storage/card.ts";
import { BlobState } from "../storage/format.ts";
import { fitCamera } from "../view/camera.ts";
import { GRAPH_HEIGHT, drawGraph } from "../view/counters.ts";
import { isFine } from "../view/display.ts";
import { LINE_HEIGHT } from "../view/drawing.ts";
import { coverWorld, drawWorld, repaintGrid, uncoverWorld } from "../view/grid.ts";
import { FOOTER, Key, leftHint, rightHint } from "../view/hints.ts";
import {
  Notice,
  drawTop,
  hasLongNotice,
  hideNotice,
  isUndoOffered,
  showNotice,
  topLines,
} from "../view/notices.ts";
import { canUndoReplacement } from "../world/replacing.ts";
import { isLongReplay, isReplaying } from "../world/replay.ts";
import { hasNews } from "../world/run.ts";
import { previous } from "../world/starts.ts";
import { isWide, world } from "../world/world.ts";
import { Screen, goTo } from "./navigation.ts";
import { bringBack, refillGrid } from "./replacing.ts";
import {
  cancelRewind,
  continueRewind,
  drawRewindProgress,
  isRewinding,
  rewindBy,
} from "./rewinding.ts";
import {
  followPattern,
  generationsDue,
  isTimeToRefill,
  keepBeat,
  runGenerations,
} from "./running.ts";

/** Hints take one line, and so come as three pages. */
const HINT_PAGE_FRAMES = 25;
const HINT_FRAMES = 3 * HINT_PAGE_FRAMES;
/** They wait for as long as there are this many lines at the top. */
const CROWDED = 3;

/** After A has opened the grid, another press so soon is a double tap, and not meant as a refill. */
const DOUBLE_TAP_FRAMES = 15;

/** Whether the player has pressed anything but A. */
let awake = false;
let hintFrames: u8 = 0;
let deafFrames: u8 = 0;
/** MENU waits for a rewind to end. */
let menuWanted = false;
let isLoaded = false;
let isHeld = false;

/** Call it when a board comes from the desktop. If it `holds`, the next update takes no step. */
export function noteLoad(holds: boolean): void {
  isLoaded = true;
  isHeld = holds;
}

function reportUnsaved(): void {
  settings.unsaved = false;
  if (settingsOnCard() === BlobState.NoCard) showNotice(Notice.NoCard);
  else goTo(Screen.ReplaceSettings);
}

export function enterPlay(): void {
  repaintGrid();
  fitCamera();
  hintFrames = HINT_FRAMES;
  deafFrames = gb.buttons.pressed(BUTTON_A) ? DOUBLE_TAP_FRAMES : 0;
  if (settings.unsaved) reportUnsaved();
}

/** The first press shows the hints. Later ones that change no mode clear them out of the way. */
function wake(changesMode: boolean): void {
  hintFrames = changesMode || !awake ? HINT_FRAMES : 0;
  awake = true;
}

function changeSpeed(change: number): void {
  wake(false);
  const speed = clamp(settings.speed + change, 0, SPEEDS.length - 1);
  showNotice(Notice.Speed);
  if (speed === settings.speed) return;
  settings.speed = speed;
  keepSettings();
}

function pause(paused: boolean): void {
  wake(paused !== world.paused);
  world.paused = paused;
  if (paused) showNotice(Notice.Status);
}

/** Returns whether to step one generation on. */
function readButtons(): boolean {
  const patient = isLongReplay();
  if (gb.buttons.pressed(BUTTON_B)) {
    if (patient) cancelRewind();
    else pause(!world.paused);
  }
  if (gb.buttons.pressed(BUTTON_MENU)) menuWanted = true;
  if (gb.buttons.pressed(BUTTON_UP)) changeSpeed(1);
  if (gb.buttons.pressed(BUTTON_DOWN)) changeSpeed(-1);
  if (gb.buttons.pressed(BUTTON_LEFT) && isUndoOffered() && canUndoReplacement()) {
    // The run's start is drawn first, and stays on the screen during the replay.
    isHeld = bringBack(previous);
    pause(true);
    return false;
  }
  const back = patient ? gb.buttons.pressed(BUTTON_LEFT) : repeats(BUTTON_LEFT);
  const on = patient ? gb.buttons.pressed(BUTTON_RIGHT) : repeats(BUTTON_RIGHT);
  if (back === on) return false;
  pause(true);
  if (on && !isRewinding()) return true;
  rewindBy(back ? 1 : -1);
  return false;
}

export function updatePlay(): void {
  // The wide world's ages begin when its cells are first painted.
  if (isLoaded && isWide()) drawWorld();
  let held = isHeld;
  isLoaded = false;
  isHeld = false;
  uncoverWorld();
  const stepping = readButtons();
  const asked = gb.buttons.pressed(BUTTON_A) && deafFrames === 0;
  if (deafFrames > 0) deafFrames--;
  const refilling = isTimeToRefill() || asked;
  if (refilling) refillGrid(!asked);
  if (refilling && isWide()) held = true;
  fitCamera();
  if (isRewinding()) {
    if (!isFrameFull() && !isHeld) continueRewind();
    if (!isReplaying()) followPattern();
    repaintGrid();
    return;
  }
  if (menuWanted) {
    menuWanted = false;
    awake = true;
    hideNotice();
    goTo(Screen.Menu);
    return;
  }
  const due = world.paused ? (stepping ? 1 : 0) : generationsDue();
  const watched = awake || settings.counters !== Counters.Off;
  if (!held) runGenerations(refilling ? Math.min(due, 1) : due, watched, isCovered());
  keepBeat(awake);
  if (awake && !hasLongNotice() && hasNews()) {
    showNotice(Notice.Status);
    chime();
  }
}

function isCovered(): boolean {
  return hintFrames > 0 || topLines() > 0;
}

function drawHints(): void {
  hintFrames--;
  if (hintFrames >= 2 * HINT_PAGE_FRAMES) {
    leftHint(FOOTER, Key.B, world.paused ? tr("Play", "Jouer") : "Pause");
    rightHint(FOOTER, Key.Menu, tr("More", "Plus"));
  } else if (hintFrames >= HINT_PAGE_FRAMES) {
    leftHint(FOOTER, Key.Sideways, tr("Step", "Pas"));
    rightHint(FOOTER, Key.Upright, tr("Speed", "Vitesse"));
  } else {
    leftHint(FOOTER, Key.A, tr("Refill at random", "Remplir au hasard"));
  }
}

function drawOverlays(): void {
  const lines = topLines();
  const hinting = hintFrames > 0 && lines < CROWDED;
  const graphing = !hinting && settings.counters === Counters.Graph;
  coverWorld(lines * LINE_HEIGHT, hinting ? LINE_HEIGHT : graphing ? GRAPH_HEIGHT : 0);
  drawTop();
  if (hinting) drawHints();
  if (graphing) drawGraph();
}

export function drawPlay(): void {
  // The cells are of some earlier generation, so the last picture stays.
  if (isReplaying()) {
    drawRewindProgress();
    return;
  }
  drawWorld();
  // The wide world's ages must be uncovered for each step back, which would make the lines flash.
  if (isCovered() && !(isFine && isRewinding())) drawOverlays();
}
