template <typename K>
inline Set<K> makeSet() {
  return Set<K>(listOf<K>().cell);
}
