// The lines at the top of the grid: the counters, and a message that stays for a few seconds.

import { gb, WHITE, type u8 } from "gamebuino-ts";
import { tr } from "../language.ts";
import { edgesName, ruleLabel, ruleName } from "../library/rules.ts";
import { Counters, SPEEDS, settings } from "../settings.ts";
import { Origin, world } from "../world/world.ts";
import { previous } from "../world/starts.ts";
import { drawCounters, drawOutcome, drawOutcomeDetail, outcomeLines } from "./counters.ts";
import { LINE_HEIGHT, drawBar, numberWidth, textWidth } from "./drawing.ts";
import { Key, leftHint } from "./hints.ts";
import { DIM, VALUE, WARNING } from "./palette.ts";

export enum Notice {
  Speed,
  /** The counters, and the outcome if there is one. */
  Status,
  Drawing,
  /** The run has been replaced: see `Change`. From here on, they stay longer. */
  Replaced,
  BackedUp,
  NotBackedUp,
  NoCard,
  SettingsDamaged,
  SettingsNewer,
}

/** What a replacement says, a line for each flag. */
export enum Change {
  Rule = 1,
  Edges = 2,
  /** Left brings the previous run back. */
  Undoable = 4,
  /** And so does the menu, for as long as the player makes no other board. */
  Own = 8,
}

const BRIEF = 50;
const LONG = 125;

let notice: u8 = Notice.Speed;
let changes: u8 = 0;
let framesLeft: u8 = 0;

export function showNotice(next: Notice): void {
  if (framesLeft > 0 && notice >= Notice.Replaced && next === Notice.Status) return;
  notice = next;
  framesLeft = next >= Notice.Replaced ? LONG : BRIEF;
}

/** Says what the run that has just begun has changed, if that matters to the player. */
export function announceReplacement(ruleBefore: number, edgesBefore: number): void {
  const undoable = previous.origin !== Origin.None && !previous.random;
  changes = world.rule !== ruleBefore ? Change.Rule : 0;
  if (world.edges !== edgesBefore) changes |= Change.Edges;
  // Browsing from one pattern to the next loses nothing.
  if (undoable && (world.random || previous.origin === Origin.Own)) changes |= Change.Undoable;
  if (undoable && previous.origin === Origin.Own && changes === Change.Undoable)
    changes |= Change.Own;
  if (changes !== 0) showNotice(Notice.Replaced);
}

export function isUndoOffered(): boolean {
  return framesLeft > 0 && notice === Notice.Replaced && (changes & Change.Undoable) !== 0;
}

export function hideNotice(): void {
  framesLeft = 0;
}

/** Whether one is up that the outcome must wait for. */
export function hasLongNotice(): boolean {
  return framesLeft > 0 && notice >= Notice.Replaced;
}

export function speedWidth(): number {
  if (settings.speed === SPEEDS.length - 1) return textWidth("Max");
  return numberWidth(SPEEDS[settings.speed]) + textWidth("/s");
}

/** Prints the speed where the pen is. */
export function printSpeed(): void {
  if (settings.speed === SPEEDS.length - 1) gb.display.print("Max");
  else gb.display.print(`${SPEEDS[settings.speed]}/s`);
}

function isCounting(): boolean {
  return settings.counters !== Counters.Off;
}

/** How many lines `drawTop` will take. */
export function topLines(): number {
  if (framesLeft === 0) return isCounting() ? 1 + Math.min(outcomeLines(), 1) : 0;
  if (notice === Notice.Status) return 1 + outcomeLines();
  if (notice < Notice.Replaced) return isCounting() ? 2 : 1;
  if (notice !== Notice.Replaced) return 2;
  return (changes & 1) + ((changes >> 1) & 1) + ((changes >> 2) & 1) + (changes >> 3);
}

function drawWarning(first: string, second: string): void {
  drawBar(0, first, WARNING);
  drawBar(LINE_HEIGHT, second, WARNING);
}

function drawReplaced(): void {
  let top = 0;
  if ((changes & Change.Rule) !== 0) {
    drawBar(top, ruleLabel(world.rule), VALUE);
    gb.display.print(ruleName(world.rule));
    top += LINE_HEIGHT;
  }
  if ((changes & Change.Edges) !== 0) {
    drawBar(top, tr("Edges: ", "Bords : "), VALUE);
    gb.display.print(edgesName(world.edges));
    top += LINE_HEIGHT;
  }
  if ((changes & Change.Undoable) === 0) return;
  leftHint(
    top,
    Key.Left,
    world.random ? tr("Undo the refill", "Annuler le tirage") : tr("Undo", "Annuler"),
  );
  if ((changes & Change.Own) !== 0) {
    drawBar(top + LINE_HEIGHT, tr("or later, in MENU", "ou plus tard : MENU"), DIM);
  }
}

export function drawTop(): void {
  const showing = framesLeft > 0;
  const isStatus = showing && notice === Notice.Status;
  if (isStatus || (isCounting() && !hasLongNotice())) drawCounters();
  if (isStatus || (isCounting() && !showing)) drawOutcome(LINE_HEIGHT);
  if (!showing) return;
  const top = isCounting() ? LINE_HEIGHT : 0;
  switch (notice) {
    case Notice.Speed:
      drawBar(top, tr("Speed ", "Vitesse "), WHITE);
      printSpeed();
      break;
    case Notice.Status:
      drawOutcomeDetail(2 * LINE_HEIGHT);
      break;
    case Notice.Drawing:
      drawBar(top, tr("Paused: B plays", "Pause : B reprend"), WHITE);
      break;
    case Notice.Replaced:
      drawReplaced();
      break;
    case Notice.BackedUp:
      drawBar(0, tr("Old board kept in", "Ancienne grille :"), WHITE);
      drawBar(LINE_HEIGHT, tr("Load → Backup", "Charger → Secours"), VALUE);
      break;
    case Notice.NotBackedUp:
      drawWarning(
        tr("No SD card: the old", "Pas de carte SD :"),
        tr("board is not kept", "ancienne non gardée"),
      );
      break;
    case Notice.NoCard:
      drawWarning(
        tr("No SD card:", "Pas de carte SD :"),
        tr("settings not saved", "réglages non sauvés"),
      );
      break;
    case Notice.SettingsDamaged:
      drawWarning(
        tr("Saved settings are", "Les réglages sauvés"),
        tr("damaged", "sont endommagés"),
      );
      break;
    case Notice.SettingsNewer:
      drawWarning(
        tr("Settings are from", "Réglages d'une"),
        tr("a newer version", "version ultérieure"),
      );
      break;
  }
  framesLeft--;
}
