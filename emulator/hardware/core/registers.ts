// The layout of the core's register file.

export const [SP, LR, PC] = [13, 14, 15];
/**
 * The flags follow the registers, in the form that is cheapest to write: N and V as the sign of
 * their words, Z as a word that is zero, and C as 0 or 1.
 */
export const [N, Z, C, V] = [16, 17, 18, 19];
export const REGISTER_WORDS = 20;

/** The flags as the status register holds them. */
export function packFlags(r: Int32Array): number {
  return (r[N] & (1 << 31)) | (Number(r[Z] === 0) << 30) | (r[C] << 29) | ((r[V] >>> 31) << 28);
}

export function unpackFlags(r: Int32Array, status: number): void {
  r[N] = status;
  r[Z] = ~status & (1 << 30);
  r[C] = (status >> 29) & 1;
  r[V] = status << 3;
}
