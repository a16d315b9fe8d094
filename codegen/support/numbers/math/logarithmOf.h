// What every base has in common: the results for 0, a negative number, infinity and NaN.
inline Double logarithmOf(Double x, Wide (*logarithm)(const Wide&)) {
  if (Ieee::isZero(x.bits())) return -Infinity;
  return x.hasMinus() ? NaN : isFinite(x) ? nearest(logarithm(widen(x))) : x;
}
