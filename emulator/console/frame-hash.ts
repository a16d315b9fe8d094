const OFFSET_BASIS = 2166136261;
const PRIME = 16777619;

/** FNV-1a over the pixels' bytes, low byte first, as eight hex digits. */
export function frameHash(pixels: Uint16Array): string {
  let hash = OFFSET_BASIS | 0;
  for (let index = 0; index < pixels.length; index++) {
    hash = Math.imul(hash ^ (pixels[index] & 0xff), PRIME);
    hash = Math.imul(hash ^ (pixels[index] >> 8), PRIME);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
