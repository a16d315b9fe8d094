// What the harness presses to get through the system's own screens: a mask for each button read.
import { BUTTON_NAMES, HOME, type ButtonName } from "../../inputs.ts";

const bit = (name: ButtonName): number => 1 << BUTTON_NAMES.indexOf(name);
const idle = (reads: number): number[] => new Array<number>(reads).fill(0);
const tap = (mask: number): number[] => [mask, 0];

/** Sits through the start screen and a full blink of the title screen, then taps A. */
export function* passTitleScreen(): Generator<number, never> {
  yield* idle(36);
  for (;;) yield* tap(bit("A"));
}

/** Takes a screenshot, which needs the most stack of the menu's items, and closes the menu. */
export function* visitHomeMenu(): Generator<number, never> {
  yield* [...idle(1), ...tap(bit("RIGHT")), ...tap(bit("A"))];
  for (;;) yield* tap(HOME);
}
