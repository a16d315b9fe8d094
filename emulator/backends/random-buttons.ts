import { BUTTON_NAMES } from "../inputs.ts";

/**
 * Button masks as a restless player makes them: mostly taps, some long holds, and some holds during
 * which other buttons are tapped. A longer run with the same seed begins with the shorter one.
 */
export function randomButtons(frames: number, seed: number): Uint8Array {
  let state = seed;
  const between = (least: number, most: number): number => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return least + ((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 16) % (most - least + 1));
  };
  const masks = new Uint8Array(frames);
  const press = (start: number, length: number): number => {
    const bit = 1 << between(0, BUTTON_NAMES.length - 1);
    for (let frame = start; frame < Math.min(start + length, frames); frame++) masks[frame] |= bit;
    return start + length;
  };

  for (let now = between(2, 6); now < frames; now += between(1, 6)) {
    const gesture = between(1, 10);
    const end = press(now, gesture <= 8 ? between(1, 4) : between(8, 32));
    while (gesture === 10 && now < end) now = press(now + between(2, 6), between(1, 5));
    now = Math.max(now, end);
  }
  return masks;
}
