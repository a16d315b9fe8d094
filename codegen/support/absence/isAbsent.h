template <typename T>
GBTS_INLINE constexpr bool isAbsent(const T& value) {
  return gbts::tagOf(value) <= 1;
}
