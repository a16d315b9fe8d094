// For a result that fits in 32 bits, signed or not.
GBTS_PURE int32_t roundOfBits(uint64_t bits) {
  // A negative half goes towards 0, as the double just nearer to 0 does.
  const bool isNegative = int64_t(bits) < 0;
  uint32_t high = bits >> 32, low = bits;
  if (isNegative && low-- == 0) {
    if (--high >> 31 == 0) return 0;
  }
  const int32_t dropped = 1053 - int32_t(high << 1 >> 21);
  if (dropped > 31) return 0;
  const uint32_t top = 1u << 31 | high << 11 | low >> 21;
  const uint32_t size = dropped < 0 ? top + (low << 11 >> 31) : (top >> dropped) - (top >> dropped >> 1);
  return isNegative ? -size : size;
}

GBTS_INLINE int32_t roundToInt(Double x) { return roundOfBits(x.bits()); }
