// Negative if a < b, 0 if they are equal, and positive if a > b or either is NaN.
inline int32_t compareBits(uint64_t a, uint64_t b) {
  if (Ieee::isInvalid(a) || Ieee::isInvalid(b)) return 1;
  if (a == b || Ieee::isZero(a | b)) return 0;
  return (a < b) != bool((a | b) >> 63) ? -1 : 1;
}
