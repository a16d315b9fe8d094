// One attempt: the frog, the ledges and bugs around it, and the score.
import { BUTTON_A, BUTTON_LEFT, BUTTON_RIGHT, gb, GRAY, random, WHITE } from "gamebuino-ts";
import type { Color, u8 } from "gamebuino-ts";
import { fireflyImage } from "./art.ts";
import { Bug } from "./bug.ts";
import { Frog, HOP_SPEED, LEAP_SPEED } from "./frog.ts";
import { Ledge, LedgeKind } from "./ledge.ts";
import { HOP, LEAP, SQUASH } from "./sounds.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./world.ts";

/** The chances are out of 100. */
interface Stage {
  readonly sky: Color;
  readonly widestGap: u8;
  readonly logChance: u8;
  readonly cloudChance: u8;
  readonly waspChance: u8;
}

const STAGES: readonly Stage[] = [
  { sky: 0x3357 as Color, widestGap: 13, logChance: 0, cloudChance: 0, waspChance: 0 },
  { sky: 0x2a53 as Color, widestGap: 16, logChance: 25, cloudChance: 5, waspChance: 5 },
  { sky: 0x492f as Color, widestGap: 18, logChance: 25, cloudChance: 25, waspChance: 9 },
  { sky: 0x28a9 as Color, widestGap: 20, logChance: 40, cloudChance: 30, waspChance: 13 },
  { sky: 0x0843 as Color, widestGap: 20, logChance: 45, cloudChance: 48, waspChance: 18 },
];

const STAGE_HEIGHT = 400;
const NARROWEST_GAP = 9;
const FIREFLY_CHANCE = 14;
const MOST_LEAPS = 4;
/** The view scrolls so that the frog never rises above this row. */
const CEILING = 20;

export const frog = new Frog();
export const ledges = Array.from({ length: 10 }, () => new Ledge());
const bugs = Array.from({ length: 4 }, () => new Bug());
const stars = new Uint16Array(12);

let height = 0;
let bonus = 0;
let topLedgeY = 0;
export let leaps = 0;

export function score(): number {
  return (height >> 2) + bonus;
}

function stage(): Stage {
  return STAGES[Math.min(Math.trunc(height / STAGE_HEIGHT), STAGES.length - 1)];
}

export function startClimb(): void {
  height = 0;
  bonus = 0;
  leaps = 1;
  for (const bug of bugs) bug.isAlive = false;
  for (let star = 0; star < stars.length; star++)
    stars[star] = random(SCREEN_WIDTH * SCREEN_HEIGHT);
  topLedgeY = SCREEN_HEIGHT + 5;
  for (const ledge of ledges) growOnTop(ledge);
  frog.placeAt(ledges[0].x + 3, ledges[0].y - 16);
}

function growOnTop(ledge: Ledge): void {
  const now = stage();
  topLedgeY -= random(NARROWEST_GAP, now.widestGap + 1);
  ledge.grow(topLedgeY, now.logChance, now.cloudChance);
  const roll = random(100);
  if (roll >= now.waspChance + FIREFLY_CHANCE) return;
  for (const bug of bugs) {
    if (bug.isAlive) continue;
    bug.hatch(topLedgeY - 7, roll < now.waspChance);
    break;
  }
}

/** Plays a frame, and returns whether the frog has survived it. */
export function updateClimb(): boolean {
  let direction = 0;
  if (gb.buttons.repeat(BUTTON_LEFT, 0)) direction--;
  if (gb.buttons.repeat(BUTTON_RIGHT, 0)) direction++;
  if (gb.buttons.pressed(BUTTON_A) && leaps > 0) {
    leaps--;
    frog.jump(LEAP_SPEED);
    gb.sound.fx(LEAP);
  }
  frog.move(direction);
  for (const ledge of ledges) {
    ledge.move();
    if (ledge.catches(frog)) bounceOn(ledge);
  }
  for (const bug of bugs) {
    if (!bug.isAlive) continue;
    bug.move();
    if (bug.touches(frog) && !survives(bug)) return false;
  }
  if (frog.y < CEILING) scroll(CEILING - frog.y);
  return frog.y < SCREEN_HEIGHT;
}

function bounceOn(ledge: Ledge): void {
  const isSpringy = ledge.kind === LedgeKind.Mushroom;
  frog.jump(isSpringy ? LEAP_SPEED : HOP_SPEED, ledge.y);
  gb.sound.fx(isSpringy ? LEAP : HOP);
  if (ledge.kind === LedgeKind.Cloud) ledge.kind = LedgeKind.Gone;
}

function survives(bug: Bug): boolean {
  if (bug.isWasp && !frog.isFalling) return false;
  bug.isAlive = false;
  if (bug.isWasp) {
    bonus += 25;
    frog.jump(LEAP_SPEED);
    gb.sound.fx(SQUASH);
  } else {
    bonus += 10;
    leaps = Math.min(leaps + 1, MOST_LEAPS);
    gb.sound.tone(880 + 220 * leaps, 120);
  }
  return true;
}

function scroll(pixels: number): void {
  height += pixels;
  topLedgeY += pixels;
  frog.scroll(pixels);
  for (const bug of bugs) if (bug.isAlive) bug.y += pixels;
  for (const ledge of ledges) ledge.y += pixels;
  for (const ledge of ledges) if (ledge.y >= SCREEN_HEIGHT) growOnTop(ledge);
}

export function drawSky(): void {
  gb.display.clear(stage().sky);
  // Stars scroll at a quarter of the speed, so they seem far away.
  const pixels = gb.display.buffer;
  const shift = ((height >> 2) % SCREEN_HEIGHT) * SCREEN_WIDTH;
  for (const star of stars) pixels[(star + shift) % pixels.length] = GRAY;
}

export function drawClimb(): void {
  drawSky();
  for (const ledge of ledges) ledge.draw();
  for (const bug of bugs) if (bug.isAlive) bug.draw();
  frog.draw();
  gb.display.setColor(WHITE);
  gb.display.print(1, 1, score());
  for (let leap = 1; leap <= leaps; leap++)
    gb.display.drawImage(SCREEN_WIDTH - 7 * leap, 1, fireflyImage);
}
