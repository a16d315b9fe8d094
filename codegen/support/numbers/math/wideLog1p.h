inline Wide wideLog1p(const Wide& x) {
  if (x.exponent > -2) return wideLn(WIDE_ONE + x);
  return oddSeries<false>(x / (WIDE_ONE.timesTwoTo(1) + x)).timesTwoTo(1);
}
