template <typename T, typename Array>
inline Span<T> flat(Array rows) {
  int32_t length = 0;
  for (const auto& row : rows) length += gbts::countOf(row);
  const Span<T> whole = makeArray<T>(length);
  T* target = whole.data;
  for (const auto& row : rows) target = gbts::putItems(target, row.begin(), gbts::countOf(row));
  return whole;
}

// For rows that all have this length.
template <typename T, typename Array>
inline Span<T> flat(Array rows, int32_t width) {
  const Span<T> whole = makeArray<T>(gbts::countOf(rows) * width);
  T* target = whole.data;
  for (const auto& row : rows) target = gbts::putItems(target, &row[0], width);
  return whole;
}
