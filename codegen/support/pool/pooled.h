template <typename T>
GBTS_INLINE T* pooled(const T& value) {
  return &(new PoolObject<T>(value))->value;
}
