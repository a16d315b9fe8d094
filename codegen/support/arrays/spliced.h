// The elements that `splice` is about to take out.
template <typename T, typename Array>
inline Span<T> spliced(Array array, int32_t start, int32_t count = INT32_MAX) {
  start = placeIn(start, gbts::countOf(array));
  return gbts::slice<T>(array, start, start + countWithin(count, gbts::countOf(array) - start));
}
