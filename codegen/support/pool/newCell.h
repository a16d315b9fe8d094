// Gives the zeroed contents of a new cell. It never collects, so no pointer changes.
__attribute__((noinline, returns_nonnull)) inline void* newCell(uint32_t words, uint32_t layout) {
  PoolWord* const cell = poolTop;
  const uintptr_t end = uintptr_t(cell) + words * sizeof(PoolWord);
  if (end > uintptr_t(pool + poolWords)) poolIsFull();
  poolTop = reinterpret_cast<PoolWord*>(end);
  guardFreeSpace();
  *cell = words << SIZE_SHIFT | layout << LAYOUT_SHIFT;
  return cell + 1;
}
