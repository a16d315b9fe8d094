import { gb, random } from "gamebuino-ts";
import type { i16, i8, Image } from "gamebuino-ts";
import { fireflyImage, waspImage } from "./art.ts";
import { FROG_SIZE } from "./frog.ts";
import type { Frog } from "./frog.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./world.ts";

const BOB: readonly i8[] = [0, 1, 2, 2, 1, 0, -1, -1];
const RIGHTMOST = SCREEN_WIDTH - 8;

/** A firefly to eat, or a wasp to avoid or land on. */
export class Bug {
  isAlive = false;
  isWasp = false;
  x: i8 = 0;
  y: i16 = 0;
  private heading: i8 = 1;

  hatch(y: number, isWasp: boolean): void {
    this.isAlive = true;
    this.isWasp = isWasp;
    this.x = random(1, RIGHTMOST);
    this.y = y;
  }

  move(): void {
    if (this.y > SCREEN_HEIGHT) this.isAlive = false;
    if (!this.isWasp || gb.frameCount % 2 === 0) return;
    this.x += this.heading;
    if (this.x <= 0 || this.x >= RIGHTMOST) this.heading = -this.heading;
  }

  /** A wasp's box is smaller than its picture, which feels fair. */
  touches(frog: Frog): boolean {
    const inset = this.isWasp ? 2 : 0;
    const width = this.image.width() - 2 * inset;
    const height = this.image.height() - inset;
    return gb.collide.rectRect(
      frog.x,
      frog.y,
      FROG_SIZE,
      FROG_SIZE,
      this.x + inset,
      this.y + inset,
      width,
      height,
    );
  }

  draw(): void {
    const y = this.y + BOB[(gb.frameCount >>> 1) % BOB.length];
    // A negative width mirrors the image.
    const width = this.image.width() * this.heading;
    gb.display.drawImage(this.x, y, this.image, width, this.image.height());
  }

  private get image(): Image {
    return this.isWasp ? waspImage : fireflyImage;
  }
}
