inline Double cosh(Double x) {
  if (isNaN(x)) return x;
  const Wide grown = wideExp(widen(fabs(x)));
  return nearest((grown + WIDE_ONE / grown).timesTwoTo(-1));
}
