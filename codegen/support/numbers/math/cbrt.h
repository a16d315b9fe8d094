inline Double cbrt(Double x) {
  static constexpr Wide THIRD = {0xaaaaaaaaaaaaaaab, -1, false};
  if (!isFinite(x) || !isTruthy(x)) return x;
  const Wide size = widen(fabs(x));
  const int32_t power = size.exponent / 3;
  const Wide root = wideExp2(wideLog2(size.timesTwoTo(-3 * power)) * THIRD);
  return nearest(root.timesTwoTo(power).withSign(x.hasMinus()));
}
