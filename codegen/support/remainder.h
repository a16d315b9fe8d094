// Defined even for the smallest integer over -1.
template <typename Integer>
constexpr Integer remainder(Integer a, Integer b) {
  return b < 1 && b + 1 == 0 ? 0 : a % b;
}
