template <typename K, typename V>
inline Map<K, V> makeMap() {
  MapCell* const cell = static_cast<MapCell*>(newCell(wordsFor(sizeof(MapCell)), Layout::EVERY_SECOND_WORD));
  cell->values = listOf<V>().cell;
  return Map<K, V>(&cell->keys);
}
