template <typename Array>
inline void reverse(Array array) {
  auto* const items = array.begin();
  for (int32_t low = 0, high = gbts::countOf(array) - 1; low < high; low++, high--) {
    const auto item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
}
