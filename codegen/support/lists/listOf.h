template <typename T>
GBTS_INLINE List<T> listOf() {
  return List<T>(static_cast<ListCell*>(newCell(wordsFor(sizeof(ListCell)), Layout::EVERY_SECOND_WORD)));
}

template <typename T>
inline List<T> listAround(Span<T> items) {
  const List<T> list = listOf<T>();
  list.cell->items = items.data;
  list.cell->length = list.cell->capacity = items.length;
  return list;
}

template <typename T, typename Items>
inline List<T> listOf(Items items) {
  const Span<T> own = makeArray<T>(gbts::countOf(items));
  gbts::putItems(own.data, items.begin(), own.length);
  return gbts::listAround(own);
}

// An array that was just made in the pool becomes the list's own.
template <typename T>
GBTS_INLINE List<T> listOf(Span<T> items) {
  const bool isPooled = uintptr_t(items.data) - uintptr_t(pool + 1) < poolWords * sizeof(PoolWord);
  return isPooled ? gbts::listAround(items) : gbts::listOf<T, Span<const T>>(items);
}
