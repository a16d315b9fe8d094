// a * b / c as JavaScript works it out, rounded down or towards 0, where the result fits. Below
// 2^53 the product is exact, and the ratio is never so near a whole number that a double would
// round to it.
GBTS_PURE int32_t anyProductOver(int32_t a, int32_t b, int32_t c, bool roundsDown) {
  const bool isNegative = (a ^ b ^ c) < 0;
  const uint32_t divisor = c < 0 ? -uint32_t(c) : c;
  uint64_t product = fullProduct(a < 0 ? -uint32_t(a) : a, b < 0 ? -uint32_t(b) : b);
  if (uint32_t(product >> 32) >> 21 != 0 || divisor == 0) {
    const Double ratio = Double(a) * b / c;
    return roundsDown ? floorToInt(ratio) : toInt32(ratio);
  }
  if (isNegative && roundsDown) product += divisor - 1;
  const uint32_t size =
      product >> 32 == 0 ? uint32_t(product) / divisor
                         : afterPoint(Wide::scaled(product, 64) / Wide::scaled(divisor, 64), -64);
  return isNegative ? -size : size;
}

// A constant power of two, as in fixed point, takes only a shift.
GBTS_INLINE int32_t productOver(int32_t a, int32_t b, int32_t c, bool roundsDown) {
  if (!__builtin_constant_p(c) || c < 1 || c > 1 << 21 || (c & (c - 1)) != 0) {
    return anyProductOver(a, b, c, roundsDown);
  }
  int64_t product =
      fullProduct(a, b) - joinWords((a >> 31 & uint32_t(b)) + (b >> 31 & uint32_t(a)), 0);
  if (!roundsDown && product < 0) product += c - 1;
  return product >> __builtin_ctz(c);
}
