template <typename T, typename Array>
inline Span<T> slice(Array array, int32_t start = 0, int32_t end = INT32_MAX) {
  start = placeIn(start, gbts::countOf(array));
  end = placeIn(end, gbts::countOf(array));
  const Span<T> part = makeArray<T>(end > start ? end - start : 0);
  gbts::putItems(part.data, array.begin() + start, part.length);
  return part;
}
