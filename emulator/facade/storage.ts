const noted = new WeakMap<object, number>();

/**
 * Tells the facade how wide an array's elements are on the console. The checked game wraps this
 * around an argument that may have several widths, since `u8[]` and `u16[]` look alike at run time.
 */
export function withElementBytes<T extends object>(array: T, bytes: number): T {
  noted.set(array, bytes);
  return array;
}

/** Undefined for a plain array that comes from a game imported without the compiler. */
export function elementBytes(array: ArrayLike<number>): number | undefined {
  return (array as Partial<Uint8Array>).BYTES_PER_ELEMENT ?? noted.get(array);
}
