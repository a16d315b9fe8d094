import { gb, random } from "gamebuino-ts";
import type { i16, i8, Image, u8 } from "gamebuino-ts";
import { cloudImage, leafImage, logImage, mushroomImage } from "./art.ts";
import { FROG_SIZE } from "./frog.ts";
import type { Frog } from "./frog.ts";
import { SCREEN_WIDTH } from "./world.ts";

const LEDGE_WIDTH = 14;
const RIGHTMOST = SCREEN_WIDTH - LEDGE_WIDTH;

export enum LedgeKind {
  Leaf,
  Log,
  Cloud,
  Mushroom,
  Gone,
}

const IMAGES: readonly Image[] = [leafImage, logImage, cloudImage, mushroomImage];

export class Ledge {
  kind = LedgeKind.Gone;
  x: i8 = 0;
  y: i16 = 0;
  private drift: i8 = 1;

  /** The chances are out of 100. */
  grow(y: number, logChance: u8, cloudChance: u8): void {
    const roll = random(100);
    if (roll < logChance) this.kind = LedgeKind.Log;
    else if (roll < logChance + cloudChance) this.kind = LedgeKind.Cloud;
    else this.kind = roll >= 94 ? LedgeKind.Mushroom : LedgeKind.Leaf;
    this.x = random(1, RIGHTMOST);
    this.y = y;
    this.drift = random(2) === 0 ? -1 : 1;
  }

  move(): void {
    if (this.kind !== LedgeKind.Log) return;
    this.x += this.drift;
    if (this.x <= 0 || this.x >= RIGHTMOST) this.drift = -this.drift;
  }

  catches(frog: Frog): boolean {
    if (this.kind === LedgeKind.Gone || !frog.isFalling) return false;
    const isOver = frog.x + FROG_SIZE > this.x && frog.x < this.x + LEDGE_WIDTH;
    return isOver && frog.previousFeet <= this.y && frog.feet >= this.y;
  }

  draw(): void {
    if (this.kind !== LedgeKind.Gone) gb.display.drawImage(this.x, this.y, IMAGES[this.kind]);
  }
}
