import { PatternError } from "../pattern-error.ts";

/** A full wide world takes under 256 KiB and 21,000 lines in the wordiest format. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;
export const MAX_LINES = 200_000;

export function fileTooLarge(limit: string): PatternError {
  return new PatternError(
    "too-large",
    `The file is too large: the size limit is ${limit}, far more than a 160x128 pattern needs. Use a smaller one.`,
  );
}

export function requireSmallFile(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw fileTooLarge(`4 MiB (${MAX_FILE_BYTES} bytes)`);
}
