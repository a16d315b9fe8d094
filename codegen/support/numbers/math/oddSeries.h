// x + x^3 / 3 + x^5 / 5 ..., which is atanh(x), or with alternating signs atan(x). The terms that
// it takes suffice for a magnitude up to 0.18.
template <bool Alternates>
Wide oddSeries(const Wide& x) {
  static const uint64_t TERMS[] = {~0ull / 23, ~0ull / 21, ~0ull / 19, ~0ull / 17,
                                   ~0ull / 15, ~0ull / 13, ~0ull / 11, ~0ull / 9,
                                   ~0ull / 7,  ~0ull / 5,  ~0ull / 3};
  // The products are made 16 times too large, so that their errors count for less.
  const uint64_t size = afterPoint(x, 2), square = roughProduct(size, size);
  const uint64_t* first = TERMS + (x.exponent < -3 ? 4 : x.exponent == -3 ? 2 : 0);
  const uint64_t share =
      roughProduct(powerSeries<Alternates>(square >> 4, first, TERMS + 11), square);
  // The smaller term of a sum need not have its top bit set.
  return x + Wide(roughProduct(share, x.fraction()), x.exponent - 4, x.isNegative != Alternates);
}
