// `...array`, among the operands of `gather`.
template <typename T>
GBTS_INLINE Spread<T> all(const T* items, int32_t count) {
  return {items, count};
}

template <typename T, size_t Length>
GBTS_INLINE Spread<T> all(const T (&array)[Length]) {
  return {array, Length};
}

template <typename Array>
GBTS_INLINE auto all(const Array& array) -> decltype(gbts::all(array.begin(), 0)) {
  return {array.begin(), gbts::countOf(array)};
}
