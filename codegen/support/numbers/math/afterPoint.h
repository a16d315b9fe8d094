// The first 64 bits after the point of the magnitude times 2^power.
__attribute__((noinline)) inline uint64_t afterPoint(const Wide& x, int32_t power = 0) {
  uint32_t high = x.high, low = x.low;
  int32_t count = x.exponent + power;
  if (count < 0) {
    count = -count;
    if (count > 31) return count > 63 ? 0 : high >> (count - 32);
    return joinWords(high >> count, high << (32 - count) | low >> count);
  }
  if (count > 31) return count > 63 ? 0 : joinWords(low << (count - 32), 0);
  return joinWords(high << count | low >> 1 >> (31 - count), low << count);
}
