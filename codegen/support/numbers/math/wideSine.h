// The sine of a small angle plus some quarter turns.
__attribute__((noinline)) inline Wide wideSine(const Wide& angle, uint32_t quarters) {
  const uint64_t sum = sineSeries(afterPoint(angle), quarters & 1);
  const bool isBelow = quarters & 2;
  if (quarters & 1) return {sum, 0, isBelow};
  return Wide::scaled(roughProduct(sum, angle.fraction()), angle.exponent,
                      isBelow != angle.isNegative);
}
