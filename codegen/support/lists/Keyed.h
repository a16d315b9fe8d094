// The keys of a map or a set, in the order in which they were added. A search reads them all.
template <typename Self, typename K>
struct Keyed : Handle<Self> {
  using Wanted = typename Keys<K>::Wanted;

  constexpr explicit Keyed(ListCell* cell) : Handle<Self>(cell) {}

  GBTS_INLINE List<K> keys() const { return List<K>(this->cell); }
  GBTS_INLINE int32_t find(Wanted key) const { return Keys<K>::mayHold(key) ? search((K)key) : -1; }
  GBTS_INLINE bool has(Wanted key) const { return find(key) >= 0; }

  GBTS_INLINE bool remove(Wanted key) const {
    const int32_t index = find(key);
    if (index >= 0) removeEntries(index, 1);
    return index >= 0;
  }

  void clear() const { removeEntries(0, keys().length()); }

 private:
  int32_t search(K key) const {
    const K* const items = keys().data();
    for (int32_t i = keys().length(); i-- > 0;) {
      if (Keys<K>::isSame(items[i], key)) return i;
    }
    return -1;
  }

  void removeEntries(int32_t start, int32_t count) const {
    keys().remove(start, count);
    static_cast<const Self*>(this)->removeValues(start, count);
    Cursor::noteRemoved(this->cell, start, count);  //! with: Cursor
  }
};
