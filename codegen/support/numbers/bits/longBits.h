// The double nearest to an integer, which is given in two's complement.
inline uint64_t longBits(uint64_t n, bool isNegative) {
  return Wide::scaled(isNegative ? -n : n, 64, isNegative).bits();
}
