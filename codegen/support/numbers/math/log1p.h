inline Double log1p(Double x) {
  if (x <= -1.0) return x == -1.0 ? -Infinity : NaN;
  return isFinite(x) && isTruthy(x) ? nearest(wideLog1p(widen(x))) : x;
}
