template <typename T>
GBTS_INLINE constexpr bool isNull(const T& value) {
  return gbts::tagOf(value) == 1;
}
