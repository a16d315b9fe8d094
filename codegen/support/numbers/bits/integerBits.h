inline uint64_t integerBits(int32_t n) {
  if (n == 0) return 0;
  const uint32_t size = n < 0 ? -uint32_t(n) : n;
  const int32_t zeros = leadingZeros(size);
  const uint32_t high = (n & 0x80000000) + ((1053 - zeros) << 20) + (size << zeros >> 11);
  return uint64_t(high) << 32 | size << zeros << 21;
}
