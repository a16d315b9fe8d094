// For a result that fits in 32 bits, signed or not.
GBTS_PURE int32_t floorOfBits(uint64_t bits) {
  const uint32_t high = bits >> 32, low = bits;
  const int32_t dropped = 1054 - Ieee::exponentField(bits);
  if (dropped > 31) return (high | (low != 0)) > 0x80000000 ? -1 : 0;
  uint32_t top = 1u << 31 | high << 11 | low >> 21;
  if (int32_t(high) >= 0) return top >> (dropped & 31);
  // floor(-x) is one less than minus the whole part of the double just below x.
  if (low << 11 == 0) top--;
  return ~(top >> (dropped & 31));
}

GBTS_INLINE int32_t floorToInt(Double x) { return floorOfBits(x.bits()); }
