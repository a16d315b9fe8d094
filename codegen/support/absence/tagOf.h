// 0 for undefined, 1 for null, and more for a value that is present.
template <typename T>
GBTS_INLINE uintptr_t tagOf(T* pointer) {
  return reinterpret_cast<uintptr_t>(pointer);
}

template <typename T>
GBTS_INLINE constexpr auto tagOf(const T& value) -> decltype(value.tag()) {
  return value.tag();
}
