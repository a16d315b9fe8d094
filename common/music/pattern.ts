// The pattern that `music` makes, in 16-bit words:
//
//   MUSIC_MARK, the length in ticks (low word, high word)
//   for each note: the place of its wave, its length in ticks
//   0
//   for each wave: its length in samples, then two unsigned samples a word, low byte first
//
// A wave is a whole number of cycles at its pitch and volume, which the console's mixer repeats
// straight from flash. emulator/facade/support/sound/Voice.h plays it.

export const SAMPLE_RATE = 44_100;
export const SAMPLES_A_TICK = 16;
/** To the library this would be a command that does not exist, so no pattern of its starts so. */
export const MUSIC_MARK = 0xffff;
export const FIRST_NOTE = 3;
export const SILENCE = 128;

export function ticksOf(pattern: ArrayLike<number>): number {
  return pattern[1] + pattern[2] * 0x10000;
}
