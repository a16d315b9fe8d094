template <typename K>
struct Set : Keyed<Set<K>, K> {
  constexpr Set(decltype(nullptr) = nullptr) : Keyed<Set, K>(nullptr) {}
  constexpr explicit Set(ListCell* cell) : Keyed<Set, K>(cell) {}

  void add(K key) const {
    if (!this->has(key)) this->keys().push(Keys<K>::stored(key));
  }

  void removeValues(int32_t, int32_t) const {}
};
