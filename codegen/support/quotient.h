// Defined even for the smallest integer over -1, where it wraps.
template <typename Integer>
constexpr Integer quotient(Integer a, Integer b) {
  return b < 1 && b + 1 == 0 ? Integer(-uint64_t(a)) : a / b;
}
