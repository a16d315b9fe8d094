// (e^x - 1 - x) / x^2, where x has a magnitude up to 0.75, given as a fraction of 2^64.
inline uint64_t exponentialTail(uint64_t size, bool isNegative) {
  static const uint64_t TERMS[] = {
      overFactorial(18), overFactorial(17), overFactorial(16), overFactorial(15), overFactorial(14),
      overFactorial(13), overFactorial(12), overFactorial(11), overFactorial(10), overFactorial(9),
      overFactorial(8),  overFactorial(7),  overFactorial(6),  overFactorial(5),  overFactorial(4),
      overFactorial(3),  overFactorial(2)};
  return powerSeries(size, TERMS, isNegative);
}
