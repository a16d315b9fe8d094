GBTS_PURE int32_t wrappedBits(uint64_t bits) {
  const uint32_t high = bits >> 32, low = bits, top = 1u << 31 | high << 11 | low >> 21;
  const int32_t dropped = 1054 - Ieee::exponentField(bits);
  uint32_t size;
  if (dropped >= 0) {
    size = dropped > 31 ? 0 : top >> dropped;
  } else if (dropped > -21) {
    size = top << -dropped | low >> (21 + dropped);
  } else {
    size = dropped < -52 ? 0 : low << (-21 - dropped);
  }
  return int32_t(high) < 0 ? -size : size;
}

// What JavaScript's bit operators and integer arrays make of any number.
GBTS_INLINE int32_t toInt32(Double x) { return wrappedBits(x.bits()); }
