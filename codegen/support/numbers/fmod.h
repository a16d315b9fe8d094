// JavaScript's %, which is exact and takes the sign of a.
inline Double fmod(Double a, Double b) {
  if (!isFinite(a) || !isTruthy(b)) return NaN;
  if (fabs(a).bits() < fabs(b).bits()) return a;
  const Wide x = Wide::fromBits(a.bits()), y = Wide::fromBits(b.bits());
  const uint64_t divisor = y.fraction() >> 1;
  uint64_t rest = x.fraction() >> 1;
  for (int32_t count = x.exponent - y.exponent;; count--) {
    if (rest >= divisor) rest -= divisor;
    rest <<= 1;
    if (count == 0) return Double::fromBits(Wide::scaled(rest, y.exponent, x.isNegative).bits());
  }
}
