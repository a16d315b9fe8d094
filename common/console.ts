// The console's figures, for the compiler, the emulated console and the driver alike.

export const CYCLES_PER_SECOND = 48_000_000;

/** The bootloader lies below a firmware. */
export const FLASH_START = 0x4000;
export const FLASH_END = 0x40000;
export const RAM_START = 0x20000000;
export const RAM_BYTES = 0x8000;

// What the library 1.3.3 takes of the RAM, measured on the emulated console: see docs/console.md.

/** With the Arduino core's, in a game that uses every part of the facade. */
export const LIBRARY_STATICS = 6_900;
/** The framebuffer, the lights and the sounds. */
const LIBRARY_HEAP = 11_250;
/** At its deepest, which is in the title screen, with interrupts on top. */
const LIBRARY_STACK = 1_300;
/** For the board package's GCC 7, and for the statics of a sketch's support code. */
const MARGIN = 350;

/** The most static RAM, the library's included, that a firmware may have. */
export const FIRMWARE_STATICS_LIMIT = RAM_BYTES - LIBRARY_HEAP - LIBRARY_STACK - MARGIN;
/**
 * The most that a game's statics, its pool and its own stack frames may take together. The frames
 * count in full, since GCC may merge them into those that call the library.
 */
export const GAME_RAM_LIMIT = FIRMWARE_STATICS_LIMIT - LIBRARY_STATICS;

/** The largest pool that fits beside a game's other statics and its deepest stack. */
export function poolLimit(statics: number, stack: number): number {
  return Math.max(0, GAME_RAM_LIMIT - statics - stack);
}
