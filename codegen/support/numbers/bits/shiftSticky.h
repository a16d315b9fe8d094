// Shifts right, and sets the lowest bit if any 1 was dropped, so that rounding can still see it.
inline uint64_t shiftSticky(uint64_t bits, uint32_t count) {
  if (count == 0) return bits;
  if (count > 63) return bits != 0;
  return bits >> count | (bits << (64 - count) != 0);
}
