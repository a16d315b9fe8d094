template <typename Integer>
constexpr Integer floorQuotient(Integer a, Integer b) {
  return quotient(a, b) - (remainder(a, b) != 0 && (a < 0) != (b < 0));
}
