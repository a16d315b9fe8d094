template <typename T>
constexpr Span<T> spanOf(T* data, int32_t length) {
  return Span<T>(data, length);
}
