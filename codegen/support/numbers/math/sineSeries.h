// cos(x), or sin(x) / x, by Taylor's series. x and the result are fractions of 2^64.
GBTS_INLINE uint64_t sineSeries(uint64_t x, bool isCosine) {
  static const uint64_t TERMS[] = {
      overFactorial(17), overFactorial(15), overFactorial(13), overFactorial(11), overFactorial(9),
      overFactorial(7),  overFactorial(5),  overFactorial(3),  overFactorial(1),
      // The cosine's.
      overFactorial(18), overFactorial(16), overFactorial(14), overFactorial(12), overFactorial(10),
      overFactorial(8),  overFactorial(6),  overFactorial(4),  overFactorial(2),  overFactorial(0)};
  const uint64_t square = roughProduct(x, x);
  return powerSeries<true>(square, TERMS + (isCosine ? 9 : 0), TERMS + (isCosine ? 19 : 9));
}
