// For a result that fits in 32 bits, signed or not.
GBTS_PURE int32_t roundOfBits(uint64_t bits) {
  const uint32_t high = bits >> 32, low = bits;
  const uint32_t dropped = 1053 - Ieee::exponentField(bits);
  uint32_t top = 1u << 31 | high << 11 | low >> 21;
  if (dropped > 31) return int32_t(dropped) > 0 ? 0 : top + ((low << 11 & ~high) >> 31);
  if (int32_t(high) >= 0) {
    const uint32_t halves = top >> dropped;
    return halves - (halves >> 1);
  }
  // A negative half goes towards 0, as the double just nearer to 0 does.
  if (low << 11 == 0) top--;
  const uint32_t halves = top >> dropped;
  return (halves >> 1) - halves;
}

GBTS_INLINE int32_t roundToInt(Double x) { return roundOfBits(x.bits()); }
