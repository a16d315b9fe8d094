template <typename T>
struct PoolObject {
  T value;

  GBTS_INLINE PoolObject() {}
  GBTS_INLINE explicit PoolObject(const T& value) : value(value) {}
  GBTS_INLINE static void* operator new(size_t) {
    return newCell(wordsFor(sizeof(T)), layoutOf<T>());
  }
};
