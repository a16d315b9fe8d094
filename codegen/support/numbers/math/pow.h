inline Double pow(Double x, Double y) {
  if (y.bits() == Double(2.0).bits()) return x * x;
  if (Ieee::isZero(y.bits())) return 1.0;
  if (isNaN(x) || isNaN(y)) return NaN;
  const Wide base = widen(fabs(x)), power = widen(y);
  const bool isWhole = power.exponent > 0 && afterPoint(power) == 0;
  const bool isNegative = x.hasMinus() && isWhole && afterPoint(power, -1) != 0;
  if (base.isZero() || !isFinite(x) || !isFinite(y)) {
    if (fabs(x) == 1.0) return NaN;
    const Double size = (base.exponent > 0) != power.isNegative ? Infinity : 0.0;
    return isNegative ? -size : size;
  }
  if (x.hasMinus() && !isWhole) return NaN;
  if (y.bits() == Double(0.5).bits()) return sqrt(x);
  // Errors grow with the count, but later for a base with few bits, such as 10.
  if (isWhole && power.exponent <= (base.low == 0 && base.exponent > 1 ? 10 : 6)) {
    const Wide result = wholePower(base, afterPoint(power, -64)).withSign(isNegative);
    return nearest(power.isNegative ? WIDE_ONE / result : result);
  }
  return nearest(wideExp2(wideLog2(base) * power).withSign(isNegative));
}
