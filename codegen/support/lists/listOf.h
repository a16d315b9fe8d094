template <typename T>
GBTS_INLINE List<T> listOf() {
  return List<T>(static_cast<ListCell*>(newCell(wordsFor(sizeof(ListCell)), Layout::EVERY_SECOND_WORD)));
}

template <typename T>
inline List<T> listAround(T* items, int32_t length, int32_t capacity) {
  const List<T> list = listOf<T>();
  list.cell->items = items;
  list.cell->length = length;
  list.cell->capacity = capacity;
  return list;
}

// `room` is the length of the array that the items are the start of, as after `filter`.
template <typename T, typename Items>
inline List<T> listOf(Items items, int32_t room = 0) {
  const int32_t length = gbts::countOf(items);
  const Span<T> own = makeArray<T>(room > length ? room : length);
  gbts::putItems(own.data, items.begin(), length);
  return gbts::listAround(own.data, length, own.length);
}

// An array that was just made in the pool becomes the list's own.
template <typename T>
GBTS_INLINE List<T> listOf(Span<T> items, int32_t room = 0) {
  const bool isPooled = uintptr_t(items.data) - uintptr_t(pool + 1) < poolWords * sizeof(PoolWord);
  if (!isPooled) return gbts::listOf<T, Span<const T>>(items, room);
  return gbts::listAround(items.data, items.length, room > 0 ? room : items.length);
}
