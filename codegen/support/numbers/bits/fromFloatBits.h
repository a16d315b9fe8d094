inline uint64_t fromFloatBits(uint32_t bits) {
  const uint32_t minus = bits >> 31 << 31, field = bits << 1 >> 24;
  uint32_t size = bits - minus, bias = field == 255 ? 1792 : 896;
  if (field == 0) {
    if (size == 0) return uint64_t(minus) << 32;
    for (; size >> 23 == 0; size <<= 1) bias--;
  }
  return uint64_t(minus + (bias << 20) + (size >> 3)) << 32 | size << 29;
}
