import { gb } from "gamebuino-ts";
import { frogImage } from "./art.ts";
import { clamp, FINE, SCREEN_WIDTH } from "./world.ts";

export const FROG_SIZE = 8;
export const HOP_SPEED = 54;
export const LEAP_SPEED = 84;

const GRAVITY = 4;
const FASTEST_FALL = 64;
const STEERING = 8;
const FASTEST_RUN = 36;

export class Frog {
  private fineX = 0;
  private fineY = 0;
  private speedX = 0;
  private speedY = 0;
  /** Where its feet were a frame ago, so that a fast fall cannot skip a ledge. */
  previousFeet = 0;

  get x(): number {
    return this.fineX >> FINE;
  }

  get y(): number {
    return this.fineY >> FINE;
  }

  get feet(): number {
    return this.y + FROG_SIZE;
  }

  get isFalling(): boolean {
    return this.speedY > 0;
  }

  placeAt(x: number, y: number): void {
    this.fineX = x << FINE;
    this.fineY = y << FINE;
    this.speedX = 0;
    this.speedY = 0;
  }

  /** `direction` is -1, 0 or 1. The frog leaves by one side and comes back by the other. */
  move(direction: number): void {
    const pushed = clamp(this.speedX + direction * STEERING, -FASTEST_RUN, FASTEST_RUN);
    this.speedX = direction === 0 ? Math.trunc(this.speedX / 2) : pushed;
    this.speedY = Math.min(this.speedY + GRAVITY, FASTEST_FALL);
    this.previousFeet = this.feet;
    this.fineX += this.speedX;
    this.fineY += this.speedY;

    const middle = this.x + (FROG_SIZE >> 1);
    if (middle < 0) this.fineX += SCREEN_WIDTH << FINE;
    if (middle >= SCREEN_WIDTH) this.fineX -= SCREEN_WIDTH << FINE;
  }

  jump(speed: number, fromY: number = this.feet): void {
    this.fineY = (fromY - FROG_SIZE) << FINE;
    this.speedY = -speed;
  }

  scroll(pixels: number): void {
    this.fineY += pixels << FINE;
  }

  draw(): void {
    frogImage.setFrame(this.isFalling ? 1 : 0);
    gb.display.drawImage(this.x, this.y, frogImage);
    if (this.x < 0) gb.display.drawImage(this.x + SCREEN_WIDTH, this.y, frogImage);
    else gb.display.drawImage(this.x - SCREEN_WIDTH, this.y, frogImage);
  }
}
