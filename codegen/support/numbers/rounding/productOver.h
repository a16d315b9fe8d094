// a * b / c as JavaScript works it out, rounded down or towards 0. Below 2^53 the product is exact,
// and the ratio is never so near a whole number that a double would round to it.
inline int32_t productOver(int32_t a, int32_t b, int32_t c, bool roundsDown) {
  const bool isNegative = (a ^ b ^ c) < 0;
  const uint32_t divisor = c < 0 ? -uint32_t(c) : c;
  const uint64_t product = fullProduct(a < 0 ? -uint32_t(a) : a, b < 0 ? -uint32_t(b) : b);
  const uint64_t raised = product + (isNegative && roundsDown ? divisor - 1 : 0);
  if (raised >> 32 == 0 && divisor != 0) {
    const uint32_t size = uint32_t(raised) / divisor;
    return isNegative ? -size : size;
  }
  const Double ratio = Double(a) * b / c;
  return roundsDown ? floorToInt(ratio) : toInt32(ratio);
}
