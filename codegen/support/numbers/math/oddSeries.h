// x + x^3 / 3 + x^5 / 5 ..., which is atanh(x), or with alternating signs atan(x). The terms that
// it takes suffice for a magnitude up to 0.18.
inline Wide oddSeries(const Wide& x, bool alternates) {
  static const uint64_t TERMS[] = {~0ull / 25, ~0ull / 23, ~0ull / 21, ~0ull / 19,
                                   ~0ull / 17, ~0ull / 15, ~0ull / 13, ~0ull / 11,
                                   ~0ull / 9,  ~0ull / 7,  ~0ull / 5,  ~0ull / 3};
  const uint64_t size = afterPoint(x), square = roughProduct(size, size);
  const uint64_t* first = x.exponent < -3 ? TERMS + 5 : TERMS;
  const uint64_t share = roughProduct(powerSeries(square, first, TERMS + 12, alternates), square);
  const uint64_t change = roughProduct(share, x.fraction);
  return x + Wide::scaled(change, x.exponent, x.isNegative != alternates);
}
