// Work that fills most of a frame by itself says so here, and the frame then does nothing more.

export const FULL_FRAME = 600000;
const LITTLE = 170000;

let full = false;

export function overspend(cycles: number): void {
  if (cycles > LITTLE) full = true;
}

export function isFrameFull(): boolean {
  return full;
}

export function beginFrame(): void {
  full = false;
}
