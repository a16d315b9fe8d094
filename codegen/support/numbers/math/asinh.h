inline Double asinh(Double x) {
  if (!isFinite(x) || !isTruthy(x)) return x;
  const Wide size = widen(fabs(x)), square = size * size;
  const Wide gain = size + square / (WIDE_ONE + wideRoot(WIDE_ONE + square));
  return nearest(wideLog1p(gain).withSign(x.hasMinus()));
}
