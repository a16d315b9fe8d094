// A message that stays over the grid for a few seconds.

import { gb, WHITE, type Color, type u8 } from "gamebuino-ts";
import { WIDTH } from "../engine/board.ts";
import { tr } from "../language.ts";
import { Counters, SPEEDS, settings } from "../settings.ts";
import { drawCounters, drawOutcome } from "./counters.ts";
import { LINE_HEIGHT, MARGIN, fillBox, numberWidth, printAt, textWidth } from "./drawing.ts";
import { PANEL, WARNING } from "./palette.ts";

export enum Notice {
  Speed,
  /** The counters, and the outcome if there is one. */
  Status,
  Drawing,
  NoCard,
  SettingsDamaged,
  SettingsNewer,
}

const BRIEF = 50;
const LONG = 125;

let notice = Notice.Speed;
let framesLeft: u8 = 0;

function isWarning(): boolean {
  return notice >= Notice.NoCard;
}

export function showNotice(next: Notice): void {
  if (framesLeft > 0 && isWarning() && next === Notice.Status) return;
  notice = next;
  framesLeft = isWarning() ? LONG : BRIEF;
}

export function hideNotice(): void {
  framesLeft = 0;
}

export function hasNotice(): boolean {
  return framesLeft > 0;
}

function drawLine(top: number, text: string, color: Color): void {
  fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  printAt(MARGIN, top + 1, text, color);
}

function drawWarning(first: string, second: string): void {
  drawLine(0, first, WARNING);
  drawLine(LINE_HEIGHT, second, WARNING);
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

export function drawNotice(): void {
  if (framesLeft === 0) return;
  framesLeft--;
  const top = settings.counters === Counters.Off ? 0 : LINE_HEIGHT;
  switch (notice) {
    case Notice.Speed:
      drawLine(top, tr("Speed ", "Vitesse "), WHITE);
      printSpeed();
      break;
    case Notice.Status:
      // Counters that are switched on say it all already.
      if (settings.counters !== Counters.Off) break;
      drawCounters();
      drawOutcome(LINE_HEIGHT);
      break;
    case Notice.Drawing:
      drawLine(top, tr("Paused: B plays", "Pause : B reprend"), WHITE);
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
}
