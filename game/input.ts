import { gb, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, type Button } from "gamebuino-ts";

const REPEAT_DELAY = 8;
const FAST_AFTER = 24;

/** True when the button goes down, then again and again, ever faster, while it stays down. */
export function repeats(button: Button): boolean {
  const frames = gb.buttons.timeHeld(button);
  return frames === 1 || frames > FAST_AFTER || (frames > REPEAT_DELAY && (frames & 1) === 1);
}

/** The same at a pace for reading a list. */
function ticks(button: Button): boolean {
  const frames = gb.buttons.timeHeld(button);
  return frames === 1 || (frames > REPEAT_DELAY && (frames & 3) === 3);
}

/** -1 for left, 1 for right, else 0. */
export function sideways(): number {
  return (ticks(BUTTON_RIGHT) ? 1 : 0) - (ticks(BUTTON_LEFT) ? 1 : 0);
}

/** -1 for up, 1 for down, else 0. */
export function downwards(): number {
  return (ticks(BUTTON_DOWN) ? 1 : 0) - (ticks(BUTTON_UP) ? 1 : 0);
}

/** Moves by one at most through `count` choices, going round at both ends. */
export function cycle(choice: number, move: number, count: number): number {
  if (choice + move < 0) return count - 1;
  return choice + move < count ? choice + move : 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
