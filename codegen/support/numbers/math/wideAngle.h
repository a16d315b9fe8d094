// The angle of the point (x, y), which is not the origin.
inline Wide wideAngle(const Wide& y, const Wide& x) {
  // atan(1/8), atan(2/8) and so on.
  static const uint64_t ANGLES[] = {0x1fd5ba9aac2f6dc6, 0x3eb6ebf25901bac5, 0x5bd86507937bc23a,
                                    0x76b19c1586ed3da3, 0x8f005d5ef7f59f9b, 0xa4bc7d1934f70924,
                                    0xb8053e2bc2319e74, 0xc90fdaa22168c235};
  const bool isSteep = x.isSmallerThan(y);
  const Wide &rise = isSteep ? x : y, &run = isSteep ? y : x;
  const uint64_t up = afterPoint(rise, -run.exponent - 1), along = run.fraction() >> 1;
  const uint32_t eighths = (uint32_t(up >> 40) * 16 / uint32_t(along >> 40) + 1) / 2;
  Wide angle;
  if (eighths == 0) {
    angle = oddSeries<true>((rise / run).withSign(false));
  } else {
    // Turning the point back by a known angle leaves a slope of at most 1/16.
    const int64_t newUp = up - (along >> 3) * eighths;
    const Wide slope = Wide::scaled(newUp < 0 ? -newUp : newUp, 0, newUp < 0) /
                       Wide::scaled(along + (up >> 3) * eighths, 0);
    angle = Wide::scaled(ANGLES[eighths - 1], 0) + oddSeries<true>(slope);
  }
  if (isSteep) {
    angle = WIDE_HALF_PI + angle.withSign(!x.isNegative);
  } else if (x.isNegative) {
    angle = WIDE_HALF_PI.timesTwoTo(1) - angle;
  }
  return angle.withSign(y.isNegative);
}
