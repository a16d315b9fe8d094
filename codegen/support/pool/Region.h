// What a loop has made since its first turn began. When the pool runs low the loop collects just
// that, so no pointer changes in any function that is waiting for it. It names the variables that
// it assigns, each of which starts with its pointer.
class Region {
 public:
  template <typename... Locals>
  GBTS_INLINE void beforeTurn(Locals&... locals) {
    if (__builtin_expect(uintptr_t(poolTop) <= limit, true)) return;
    if (start) return collect(locals...);
    start = poolTop;
    const uintptr_t worthwhile = uintptr_t(start) + poolWords / 16 * sizeof(PoolWord);
    const uintptr_t low = uintptr_t(pool + poolWords * 3 / 4);
    limit = worthwhile > low ? worthwhile : low;
  }

  template <typename... Locals>
  GBTS_INLINE void afterLoop(Locals&... locals) {
    if (poolTop > pool + poolWords / 2 && isWorthCollecting(start)) collect(locals...);
  }

 private:
  PoolWord* start = nullptr;
  uintptr_t limit = 0;

  // The fuller the pool, the less garbage a loop may leave to those that follow it.
  __attribute__((noinline)) static bool isWorthCollecting(const PoolWord* start) {
    const bool isLow = poolTop > pool + poolWords * 3 / 4;
    return start && poolTop - start > (isLow ? poolWords / 64 : poolWords / 16);
  }

  GBTS_INLINE void collect() { collectFrom(start, nullptr, 0); }

  // The collector changes copies, so that the variables themselves can stay in registers.
  template <typename... Locals>
  GBTS_INLINE void collect(Locals&... locals) {
    PoolWord held[sizeof...(Locals)];
    PoolWord* at = held;
    const void* const saved[] = {__builtin_memcpy(at++, &locals, sizeof(PoolWord))...};
    collectFrom(start, held, sizeof...(Locals));
    at = held;
    const void* const restored[] = {__builtin_memcpy(static_cast<void*>(&locals), at++, sizeof(PoolWord))...};
    (void)saved, (void)restored;
  }
};
