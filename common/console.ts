// The console's figures, for the compiler, the emulated console and the driver alike.

export const CYCLES_PER_SECOND = 48_000_000;

/** The bootloader lies below a firmware. */
export const FLASH_START = 0x4000;
export const FLASH_END = 0x40000;
export const RAM_START = 0x20000000;
export const RAM_BYTES = 0x8000;
