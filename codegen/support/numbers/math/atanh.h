inline Double atanh(Double x) {
  if (!(fabs(x) < 1.0)) return fabs(x) == 1.0 ? x * Infinity : NaN;
  const Wide size = widen(fabs(x));
  const Wide gain = size.timesTwoTo(1) / (WIDE_ONE - size);
  return nearest(wideLog1p(gain).timesTwoTo(-1).withSign(x.hasMinus()));
}
