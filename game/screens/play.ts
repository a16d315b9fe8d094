// The grid, one cell a pixel. Until the player presses something other than A, nothing is drawn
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
import { clamp, repeats } from "../input.ts";
import { tr } from "../language.ts";
import { Counters, SPEEDS, settings } from "../settings.ts";
import { saveSettings, settingsOnCard } from "../storage/card.ts";
import { BlobState } from "../storage/format.ts";
import { drawCounters, drawGraph, drawOutcome } from "../view/counters.ts";
import { LINE_HEIGHT } from "../view/drawing.ts";
import { looksDamaged, paintGrid } from "../view/grid.ts";
import { FOOTER, Key, leftHint, rightHint } from "../view/hints.ts";
import { Notice, drawNotice, hasNotice, hideNotice, showNotice } from "../view/notices.ts";
import { periodAt } from "../census/period.ts";
import { refill } from "../world/refill.ts";
import { isLongReplay, isReplaying } from "../world/replay.ts";
import { world } from "../world/world.ts";
import { Screen, goTo } from "./navigation.ts";
import {
  abandonRewind,
  cancelRewind,
  continueRewind,
  drawRewindProgress,
  isRewinding,
  rewindBy,
} from "./rewinding.ts";
import { generationsDue, isTimeToRefill, keepBeat, runGenerations } from "./running.ts";

const HINT_FRAMES = 75;

/** Whether the player has pressed anything but A. */
let awake = false;
let hintFrames: u8 = 0;
/** Whether the screen may hold anything but the cells' colours. */
let stale = false;
let outcomeAnnounced = false;
/** MENU waits for a rewind to end. */
let menuWanted = false;

/** Call it after changing cells without painting them. */
export function repaintGrid(): void {
  stale = true;
}

function keepSettings(): void {
  const state = settingsOnCard();
  if (state === BlobState.Damaged || state === BlobState.Newer) goTo(Screen.ReplaceSettings);
  else if (!saveSettings()) showNotice(Notice.NoCard);
}

export function enterPlay(): void {
  repaintGrid();
  hideNotice();
  hintFrames = HINT_FRAMES;
  if (settings.changed) keepSettings();
}

/** The first press shows the hints. Later ones that change no mode clear them out of the way. */
function wake(changesMode: boolean): void {
  hintFrames = changesMode || !awake ? HINT_FRAMES : Math.min(hintFrames, HINT_FRAMES >> 2);
  awake = true;
}

function changeSpeed(change: number): void {
  wake(false);
  const speed = clamp(settings.speed + change, 0, SPEEDS.length - 1);
  if (speed !== settings.speed) settings.changed = true;
  settings.speed = speed;
  showNotice(Notice.Speed);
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
  const back = patient ? gb.buttons.pressed(BUTTON_LEFT) : repeats(BUTTON_LEFT);
  const on = patient ? gb.buttons.pressed(BUTTON_RIGHT) : repeats(BUTTON_RIGHT);
  if (back === on) return false;
  pause(true);
  if (on && !isRewinding()) return true;
  rewindBy(back ? 1 : -1);
  return false;
}

function announceOutcome(): void {
  const known = periodAt(world.generation) !== 0;
  if (known && !outcomeAnnounced) {
    showNotice(Notice.Status);
    chime();
  }
  outcomeAnnounced = known;
}

export function updatePlay(): void {
  const stepping = readButtons();
  const asked = gb.buttons.pressed(BUTTON_A);
  const refilling = isTimeToRefill() || asked;
  if (refilling) {
    abandonRewind();
    refill(!asked);
    repaintGrid();
  }
  if (isRewinding()) {
    continueRewind();
    repaintGrid();
    return;
  }
  if (menuWanted) {
    menuWanted = false;
    awake = true;
    goTo(Screen.Menu);
    return;
  }
  const due = world.paused ? (stepping ? 1 : 0) : generationsDue();
  const forGraph = awake || settings.counters === Counters.Graph;
  runGenerations(refilling ? Math.min(due, 1) : due, forGraph, !stale);
  keepBeat(awake);
  if (awake) announceOutcome();
}

function drawHints(): void {
  const first = FOOTER - 2 * LINE_HEIGHT;
  const second = FOOTER - LINE_HEIGHT;
  leftHint(first, Key.B, world.paused ? tr("Play", "Jouer") : "Pause");
  rightHint(first, Key.A, tr("Refill", "Remplir"));
  leftHint(second, Key.Sideways, tr("Step", "Pas"));
  rightHint(second, Key.Upright, tr("Speed", "Vitesse"));
  leftHint(FOOTER, Key.Menu, tr("Edit and more", "Dessiner, etc."));
}

function drawOverlays(): void {
  if (settings.counters !== Counters.Off) {
    drawCounters();
    drawOutcome(LINE_HEIGHT);
  }
  drawNotice();
  if (hintFrames > 0) {
    hintFrames--;
    drawHints();
  } else if (settings.counters === Counters.Graph) {
    drawGraph();
  }
}

export function drawPlay(): void {
  // The ages are of some earlier generation, so the last picture stays.
  if (isReplaying()) {
    drawRewindProgress();
    return;
  }
  if (stale || looksDamaged()) paintGrid();
  stale = hintFrames > 0 || hasNotice() || settings.counters !== Counters.Off;
  if (stale) drawOverlays();
}
