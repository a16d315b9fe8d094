// Negative if a < b, 0 if they are equal, and positive if a > b or either is NaN.
GBTS_PURE int32_t compareBits(uint64_t a, uint64_t b) {
  const uint32_t aHigh = a >> 32, bHigh = b >> 32, aLow = a, bLow = b;
  if ((aHigh << 1 | (aLow != 0)) > 0xffe00000 || (bHigh << 1 | (bLow != 0)) > 0xffe00000) return 1;
  if (int32_t(aHigh ^ bHigh) < 0) return ((aHigh | bHigh) << 1 | aLow | bLow) == 0 ? 0 : aHigh | 1;
  const int32_t order = aHigh != bHigh ? aHigh - bHigh : aLow == bLow ? 0 : aLow < bLow ? -1 : 1;
  return int32_t(aHigh) < 0 ? -order : order;
}
