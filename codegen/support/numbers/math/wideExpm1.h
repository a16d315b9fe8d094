inline Wide wideExpm1(const Wide& x) {
  if (x.exponent >= 0) return wideExp(x) - WIDE_ONE;
  return x + x * x * Wide::scaled(exponentialTail(afterPoint(x), x.isNegative), 0);
}
