// The sine of a small angle plus some quarter turns, by Taylor's series.
inline Wide wideSine(const Wide& angle, uint32_t quarters) {
  static const uint64_t ODD[] = {overFactorial(17), overFactorial(15), overFactorial(13),
                                 overFactorial(11), overFactorial(9),  overFactorial(7),
                                 overFactorial(5),  overFactorial(3)};
  static const uint64_t EVEN[] = {overFactorial(18), overFactorial(16), overFactorial(14),
                                  overFactorial(12), overFactorial(10), overFactorial(8),
                                  overFactorial(6),  overFactorial(4),  overFactorial(2)};
  const uint64_t size = afterPoint(angle), square = roughProduct(size, size);
  const bool isBelow = quarters & 2;
  if (quarters & 1) {
    return Wide::scaled(~roughProduct(powerSeries(square, EVEN, true), square), 0, isBelow);
  }
  const uint64_t loss = roughProduct(powerSeries(square, ODD, true), square);
  return Wide::scaled(angle.fraction - roughProduct(loss, angle.fraction), angle.exponent,
                      isBelow != angle.isNegative);
}
