// Takes a multiple of pi/2 from the magnitude of x, leaving at most about pi/4 either way, and adds
// it to `quarters`.
inline Wide reduceAngle(const Wide& x, uint32_t& quarters) {
  if (x.exponent < 0) return x.withSign(false);
  if (x.exponent > 15) return reduceExactly(x, quarters);
  const uint32_t coarse = uint32_t(x.fraction >> 32) >> (15 - x.exponent);
  const uint32_t count = ((fullProduct(coarse, 0xa2f9836e) >> 48) + 1) >> 1;
  // In units of 2^-63. What overflows cancels out.
  const uint64_t taken = count * 0xc90fdaa22168c234 + (count * 0xc4c6 >> 16);
  const int64_t rest = afterPoint(x, -1) - taken;
  const Wide angle = Wide::scaled(rest < 0 ? -rest : rest, 1, rest < 0);
  // Near a multiple of pi/2, too few significant bits are left.
  if (angle.exponent < -4) return reduceExactly(x, quarters);
  quarters += count;
  return angle;
}
