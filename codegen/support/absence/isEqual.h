// Compares two integers by value, whatever their signs. The last argument, 0, prefers this overload.
template <typename A, typename B, typename = decltype(A() % 2 + B() % 2)>
GBTS_INLINE constexpr bool isEqual(A a, B b, int) {
  return int64_t(a) == int64_t(b);
}

template <typename A, typename B>
GBTS_INLINE constexpr bool isEqual(A a, B b, long) {
  return a == b;
}
