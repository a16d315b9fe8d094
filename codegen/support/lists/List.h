// An array whose length can change.
template <typename T>
struct List : Handle<List<T>> {
  using Handle<List>::cell;

  constexpr List(decltype(nullptr) = nullptr) : Handle<List>(nullptr) {}
  constexpr explicit List(ListCell* cell) : Handle<List>(cell) {}

  GBTS_INLINE int32_t length() const { return cell->length; }
  GBTS_INLINE T* data() const { return static_cast<T*>(cell->items); }
  GBTS_INLINE T& operator[](int32_t index) const { return data()[index]; }
  GBTS_INLINE T* begin() const { return data(); }
  GBTS_INLINE T* end() const { return data() + length(); }

  int32_t push(T value) const {
    const int32_t count = length();
    reserve(count + 1);
    cell->length = count + 1;
    data()[count] = value;
    return count + 1;
  }

  int32_t unshift(T value) const { return insertOne(0, value); }

  int32_t insertOne(int32_t index, T value) const {
    resizeGap(index, 0, 1);
    data()[index] = value;
    return length();
  }

  T pop() const {
    T& last = data()[--cell->length];
    const T value = last;
    last = T();
    return value;
  }

  T shift() const {
    const T value = data()[0];
    resizeGap(0, 1, 0);
    return value;
  }

  void truncate(int32_t count) const {
    if (count < length()) resizeGap(count, length() - count, 0);
  }

  void remove(int32_t start, int32_t count = INT32_MAX) const {
    start = placeIn(start, length());
    resizeGap(start, countWithin(count, length() - start), 0);
  }

  template <typename Items>
  int32_t append(Items items) const {
    const auto* const source = items.begin();
    const int32_t count = length(), added = gbts::countOf(items);
    reserve(count + added);
    gbts::putItems(data() + count, source, added);
    return cell->length = count + added;
  }

  // Puts the items in the place of `count` elements. They may be this list's own.
  template <typename Items>
  int32_t insert(Items items, int32_t start, int32_t count = INT32_MAX) const {
    const auto* const source = items.begin();
    const int32_t added = gbts::countOf(items);
    const bool isOwn = static_cast<const void*>(source) == data();
    start = placeIn(start, length());
    count = countWithin(count, length() - start);
    resizeGap(start, count, added);
    if (!isOwn) gbts::putItems(data() + start, source, added);
    // Of the list's own elements, those after the gap have moved with its end.
    for (int32_t i = isOwn ? added : 0; i-- > 0;) {
      data()[start + i] = data()[i < start + count ? i : i + added - count];
    }
    return length();
  }

 private:
  GBTS_INLINE void reserve(int32_t needed) const {
    if (needed > cell->capacity) cell->grow(needed, sizeof(T), ElementLayout<T>::value);
  }

  // Moves the elements after a gap, so that it goes from one width to another.
  void resizeGap(int32_t start, int32_t before, int32_t after) const {
    const int32_t count = length(), change = after - before;
    reserve(count + change);
    T* const items = data();
    if (change > 0) {
      for (int32_t i = count; i-- > start + before;) items[i + change] = items[i];
    } else if (change < 0) {
      for (int32_t i = start + before; i < count; i++) items[i + change] = items[i];
      for (int32_t i = count + change; i < count; i++) items[i] = T();
    }
    cell->length = count + change;
  }
};
