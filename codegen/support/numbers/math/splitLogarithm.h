// Writes a positive x as m * 2^power, with m within a factor of sqrt(2) of 1, and gives ln m.
inline Wide splitLogarithm(const Wide& x, Wide& power) {
  const int32_t whole = x.exponent - (x.high >> 16 < 0xb505);
  power = Wide::scaled(whole < 0 ? -whole : whole, 64, whole < 0);
  const Wide m = x.timesTwoTo(-whole);
  return oddSeries<false>((m - WIDE_ONE) / (m + WIDE_ONE)).timesTwoTo(1);
}
