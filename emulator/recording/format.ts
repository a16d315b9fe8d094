export const FORMAT = "gbts-recording";
export const VERSION = 2;
export const RECORDING_EXTENSION = ".gbrec";

/** Eleven hours at the default frame rate. */
export const MAX_FRAMES = 1_000_000;
export const MAX_WORDS = 500_000;
export const MAX_SAVE_BYTES = 1 << 20;
/** More than the largest recording within the other limits. */
export const MAX_FILE_BYTES = 64 << 20;
