inline Double acosh(Double x) {
  if (x < 1.0) return NaN;
  if (!isFinite(x)) return x;
  const Wide over = widen(x) - WIDE_ONE;
  return nearest(wideLog1p(over + wideRoot(over * (widen(x) + WIDE_ONE))));
}
