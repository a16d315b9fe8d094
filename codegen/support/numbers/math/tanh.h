inline Double tanh(Double x) {
  if (!isTruthy(x)) return x;
  const Wide gain = wideExpm1(widen(fabs(x)).timesTwoTo(1));
  return nearest((gain / (gain + WIDE_ONE.timesTwoTo(1))).withSign(x.hasMinus()));
}
