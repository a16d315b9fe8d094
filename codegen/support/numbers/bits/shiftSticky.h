// Shifts right, and sets the lowest bit if any 1 was dropped, so that rounding can still see it.
GBTS_PURE uint64_t shiftSticky(uint64_t bits, uint32_t count) {
  uint32_t high = bits >> 32, low = bits;
  if (count > 31) {
    if (count > 63) return (high | low) != 0;
    low = high | (low != 0), high = 0, count -= 32;
  }
  if (count == 0) return joinWords(high, low);
  return joinWords(high >> count, high << (32 - count) | low >> count | (low << (32 - count) != 0));
}
