// a * b / c as JavaScript works it out, rounded down or towards 0. Below 2^53 the product is exact,
// and the ratio is never so near a whole number that it would be rounded to it. Above, both
// roundings are imitated, so that a game of integers needs no code for fractions.
GBTS_PURE int64_t wideProductOver(int32_t a, int32_t b, int64_t c, bool roundsDown) {
  if (c == 0) return 0;
  const bool isNegative = ((a ^ b) < 0) != (c < 0);
  const uint64_t divisor = c < 0 ? -uint64_t(c) : c;
  uint64_t product = fullProduct(a < 0 ? -uint32_t(a) : a, b < 0 ? -uint32_t(b) : b);
  uint32_t step = 1;
  for (uint32_t top = product >> 53; top != 0; top >>= 1) step <<= 1;
  if (step > 1) product = (product + step / 2 - ((product & step) == 0)) & -uint64_t(step);

  const bool isSmall = (product | divisor) >> 32 == 0;
  uint64_t size = isSmall ? uint32_t(product) / uint32_t(divisor) : product / divisor;
  uint64_t rest = product - size * divisor;
  if (step > 1 && rest != 0) {
    // Half of the quotient's last place, times the divisor. A tie goes to the even neighbour.
    const int32_t shift = __builtin_clzll(size | 1) - 10;
    const uint64_t half = shift > 0 ? divisor >> shift : 0;
    const bool staysEven = shift == 1 && size % 2 == 0 && rest <= half;
    if (divisor - rest <= half && !staysEven) size++, rest = 0;
    if (rest <= half) rest = 0;
  }
  if (isNegative && roundsDown && rest != 0) size++;
  return isNegative ? -int64_t(size) : int64_t(size);
}
