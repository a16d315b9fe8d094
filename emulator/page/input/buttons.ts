import { BUTTON_NAMES, type ButtonName } from "../../inputs.ts";

const MAX_WAITING_PRESSES = 16;

export function maskOf(button: ButtonName): number {
  return 1 << BUTTON_NAMES.indexOf(button);
}

/** The directions in which a stick or a thumb leans by more than `threshold`. */
export function directionMask(x: number, y: number, threshold: number): number {
  const along = (lean: number, less: ButtonName, more: ButtonName): number =>
    Math.abs(lean) > threshold ? maskOf(lean < 0 ? less : more) : 0;
  return along(x, "LEFT", "RIGHT") | along(y, "UP", "DOWN");
}

/** Merges every key, finger and gamepad into one mask a frame, and loses no press between frames. */
export class Buttons {
  /** The buttons that are down at this moment. */
  held = 0;
  private readonly sources = new Map<string, number>();
  /** For each bit of a mask. */
  private waitingPresses = new Array<number>(8).fill(0);
  private lastSample = 0;
  /** Held buttons whose press was dropped. They stay up for the game until they are pressed anew. */
  private dropped = 0;
  /** Gets the mask of each new press, and says whether the game can take it now. */
  takes: (pressed: number) => boolean = () => true;

  get isTouched(): boolean {
    return (this.held & ~this.dropped) !== 0 || this.hasWaitingPresses;
  }

  get hasWaitingPresses(): boolean {
    return this.waitingPresses.some((count) => count > 0);
  }

  /** States which buttons one key, finger or gamepad now holds. */
  set(source: string, mask: number): void {
    if (mask === 0) this.sources.delete(source);
    else this.sources.set(source, mask);
    const held = [...this.sources.values()].reduce((all, each) => all | each, 0);
    const pressed = held & ~this.held;
    this.held = held;
    this.dropped &= held;
    if (pressed === 0) return;
    if (this.takes(pressed)) this.tap(pressed);
    else this.dropped |= pressed;
  }

  /** Sets those bits in one frame to come. */
  tap(mask: number): void {
    this.waitingPresses = this.waitingPresses.map((count, bit) =>
      Math.min(count + ((mask >> bit) & 1), MAX_WAITING_PRESSES),
    );
  }

  releaseAll(): void {
    this.sources.clear();
    this.held = this.dropped = 0;
  }

  /** Forgets the presses that no frame has seen, and those that are still held. */
  dropPresses(): void {
    this.waitingPresses.fill(0);
    this.dropped = this.held;
  }

  /** Lets the game see the buttons that are down after all. */
  admitHeld(): void {
    this.dropped = 0;
  }

  /** The next frame's mask. Two presses of a button get a frame between them with it up. */
  sample(): number {
    let mask = this.held & ~this.dropped;
    this.waitingPresses.forEach((count, bit) => {
      if (count === 0) return;
      if (this.lastSample & (1 << bit)) {
        mask &= ~(1 << bit);
      } else {
        mask |= 1 << bit;
        this.waitingPresses[bit]--;
      }
    });
    return (this.lastSample = mask);
  }
}
