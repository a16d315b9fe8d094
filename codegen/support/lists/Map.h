// A map's cell is the list of its keys, and then refers to the list of its values.
struct MapCell {
  ListCell keys;
  ListCell* values;
};

template <typename K, typename V>
struct Map : Keyed<Map<K, V>, K> {
  constexpr Map(decltype(nullptr) = nullptr) : Keyed<Map, K>(nullptr) {}
  constexpr explicit Map(ListCell* cell) : Keyed<Map, K>(cell) {}

  GBTS_INLINE List<V> values() const { return List<V>(reinterpret_cast<MapCell*>(this->cell)->values); }

  void set(K key, V value) const {
    if (update(key, value)) return;
    this->keys().push(Keys<K>::stored(key));
    values().push(value);
  }

  // An object lists the keys that are array indexes first, and in their order.
  void setProperty(K key, V value) const {
    if (update(key, value)) return;
    const List<K> names = this->keys();
    const uint32_t rank = arrayIndexIn(key);
    int32_t index = names.length();
    while (rank != UINT32_MAX && index > 0 && arrayIndexIn(names[index - 1]) > rank) index--;
    names.insertOne(index, key);
    values().insertOne(index, value);
  }

  void removeValues(int32_t start, int32_t count) const { values().remove(start, count); }

 private:
  bool update(K key, V value) const {
    const int32_t index = this->find(key);
    if (index >= 0) values()[index] = value;
    return index >= 0;
  }
};
