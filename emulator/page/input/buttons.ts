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
  private waitingPresses = BUTTON_NAMES.map(() => 0);
  private lastSample = 0;

  get isTouched(): boolean {
    return this.held !== 0 || this.waitingPresses.some((count) => count > 0);
  }

  /** States which buttons one key, finger or gamepad now holds. */
  set(source: string, mask: number): void {
    if (mask === 0) this.sources.delete(source);
    else this.sources.set(source, mask);
    const held = [...this.sources.values()].reduce((all, each) => all | each, 0);
    const pressed = held & ~this.held;
    this.waitingPresses = this.waitingPresses.map((count, bit) => count + ((pressed >> bit) & 1));
    this.keepPresses(MAX_WAITING_PRESSES);
    this.held = held;
  }

  releaseAll(): void {
    this.sources.clear();
    this.held = 0;
  }

  /** Forgets all but `most` of the presses of each button that no frame has seen. */
  keepPresses(most: number): void {
    this.waitingPresses = this.waitingPresses.map((count) => Math.min(count, most));
  }

  /** The next frame's mask. Two presses of a button get a frame between them with it up. */
  sample(): number {
    let mask = this.held;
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
