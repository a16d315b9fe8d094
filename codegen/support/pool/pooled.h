template <typename T>
GBTS_INLINE T* pooled(const T& value) {
  return gbts::make<T>(value);
}
