inline Wide wideExp2(const Wide& x) {
  if (x.exponent > 11) return WIDE_ONE.timesTwoTo(x.isNegative ? -4096 : 4096);
  const int32_t whole = afterPoint(x, -64);
  const uint64_t part = afterPoint(x);
  return decayed(roughProduct(x.isNegative ? part : ~part, WIDE_LN2.fraction()),
                 x.isNegative ? -whole : whole + 1);
}
