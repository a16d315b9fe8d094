inline Double sinh(Double x) {
  if (!isTruthy(x)) return x;
  const Wide gain = wideExpm1(widen(fabs(x)));
  return nearest((gain + gain / (gain + WIDE_ONE)).timesTwoTo(-1).withSign(x.hasMinus()));
}
