// Horner's rule on fractions of 2^64, from the highest power's term down: c0 + x (c1 + x (...)),
// or c0 - x (c1 - x (...)) if the signs alternate.
inline uint64_t powerSeries(uint64_t x, const uint64_t* term, const uint64_t* end, bool alternates) {
  uint64_t sum = *term++;
  while (term != end) {
    const uint64_t product = roughProduct(sum, x);
    sum = alternates ? *term++ - product : *term++ + product;
  }
  return sum;
}

template <size_t Count>
GBTS_INLINE uint64_t powerSeries(uint64_t x, const uint64_t (&terms)[Count], bool alternates) {
  return powerSeries(x, terms, terms + Count, alternates);
}
