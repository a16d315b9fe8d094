// For a result that fits in 32 bits. A constant power of two, as in fixed point, takes only a shift.
GBTS_INLINE int32_t productOver(int32_t a, int32_t b, int32_t c, bool roundsDown) {
  if (!__builtin_constant_p(c) || c < 1 || c > 1 << 21 || (c & (c - 1)) != 0) {
    return wideProductOver(a, b, c, roundsDown);
  }
  int64_t product =
      fullProduct(a, b) - joinWords((a >> 31 & uint32_t(b)) + (b >> 31 & uint32_t(a)), 0);
  if (!roundsDown && product < 0) product += c - 1;
  return product >> __builtin_ctz(c);
}
