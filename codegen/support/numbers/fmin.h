// NaN wins, and -0 is less than 0.
inline Double fmin(Double a, Double b) {
  const int32_t order = compareBits(a.bits(), b.bits());
  return order < 0 || (order == 0 ? a.hasMinus() : isNaN(a)) ? a : b;
}
