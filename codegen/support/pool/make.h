template <typename T>
struct PoolObject {
  T value;

  template <typename... Arguments>
  GBTS_INLINE explicit PoolObject(Arguments&&... given) : value(static_cast<Arguments&&>(given)...) {}
  GBTS_INLINE static void* operator new(size_t) {
    return newCell(wordsFor(sizeof(T)), layoutOf<T>());
  }
};

// `new T(…)`, in the pool.
template <typename T, typename... Arguments>
GBTS_INLINE T* make(Arguments&&... given) {
  return &(new PoolObject<T>(static_cast<Arguments&&>(given)...))->value;
}
