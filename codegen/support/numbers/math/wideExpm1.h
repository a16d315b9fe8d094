inline Wide wideExpm1(const Wide& x) {
  if (x.exponent >= 0) return wideExp(x) - WIDE_ONE;
  const auto series = x.isNegative ? powerSeries<true> : powerSeries<false>;
  return x +
         x * x * Wide::scaled(series(afterPoint(x), EXPONENTIAL_TERMS, EXPONENTIAL_TERMS + 17), 0);
}
