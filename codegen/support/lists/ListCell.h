// What a list points to. Its elements lie in a cell of their own, which is zero past the last.
struct ListCell {
  void* items;
  uint16_t length, capacity;

  // Moves the elements to a cell with room for the first of 4, 8, 12, 16, 24, 32… that is enough.
  __attribute__((noinline)) void grow(int32_t needed, uint32_t elementBytes, uint32_t layout) {
    if (needed > 0x8000) poolIsFull();
    int32_t room = 4;
    while (room < needed) room *= 2;
    if (room >= 16 && room - (room >> 2) >= needed) room -= room >> 2;
    PoolWord* const moved = static_cast<PoolWord*>(newCell(wordsFor(room * elementBytes), layout));
    PoolWord* const old = static_cast<PoolWord*>(items);
    copyWords(moved, old, wordsFor(length * elementBytes) - 1);
    // A loop's collection takes every older cell for a root, so the old one loses its layout.
    if (old) old[-1] = old[-1] >> SIZE_SHIFT << SIZE_SHIFT;
    items = moved;
    capacity = room;
  }
};
