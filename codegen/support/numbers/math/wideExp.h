inline Wide wideExp(const Wide& x) {
  if (x.exponent > 10) return WIDE_ONE.timesTwoTo(x.isNegative ? -4096 : 4096);
  // The power of two is a little over x / ln 2, which is worked out from 64ths.
  const int32_t coarse = afterPoint(x, -58);
  const int32_t power = (((x.isNegative ? -coarse : coarse) + 2) * 23637 >> 20) + 1;
  // power * ln 2 - x. It is below 1, so the whole parts are left out.
  const uint64_t over = power * 0xb17217f7d1cf79abull + (power * 0xc9e4 >> 16);
  return decayed(x.isNegative ? over + afterPoint(x) : over - afterPoint(x), power);
}
