template <typename T>
GBTS_INLINE Span<T> firstOf(Span<T> array, int32_t count) {
  return Span<T>(array.data, count);
}
