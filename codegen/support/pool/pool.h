// The pool is a row of cells, each a header and then its contents. Every word from `poolTop` on is
// zero. The sketch defines the array with GBTS_POOL.
extern PoolWord pool[];
extern const int32_t poolWords;
static PoolWord* poolTop = pool;

// A header holds the cell's size in words, itself included, then its layout, and at the bottom a
// link that is zero except during a collection.
constexpr int SIZE_SHIFT = 20, LAYOUT_SHIFT = 12;

// Under the address sanitizer, a read or write of free space stops the program.
#ifdef __SANITIZE_ADDRESS__
extern "C" void __asan_poison_memory_region(const volatile void*, size_t);
extern "C" void __asan_unpoison_memory_region(const volatile void*, size_t);
inline void guardFreeSpace() {
  __asan_unpoison_memory_region(pool, (poolTop - pool) * sizeof(PoolWord));
  __asan_poison_memory_region(poolTop, (pool + poolWords - poolTop) * sizeof(PoolWord));
}
inline void openFreeSpace() { __asan_unpoison_memory_region(pool, poolWords * sizeof(PoolWord)); }
#else
inline void guardFreeSpace() {}
inline void openFreeSpace() {}
#endif
