inline Wide wideLog1p(const Wide& x) {
  if (x.exponent > -2) return wideLn(WIDE_ONE + x);
  return oddSeries(x / (WIDE_ONE.timesTwoTo(1) + x), false).timesTwoTo(1);
}
