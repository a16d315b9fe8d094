template <typename T>
struct Exactly {
  using Type = T;
};

template <typename T>
inline void fill(T* array, typename Exactly<T>::Type value, uint32_t start, uint32_t end) {
  for (uint32_t i = start; i < end; i++) array[i] = value;
}

template <typename T, size_t Length>
inline void fill(T (&array)[Length], typename Exactly<T>::Type value) {
  for (T& element : array) element = value;
}

template <typename Array, typename Value, typename = decltype(Array().begin())>
inline void fill(Array array, Value value, int32_t start = 0, int32_t end = INT32_MAX) {
  const int32_t length = array.end() - array.begin();
  auto* const items = array.begin();
  end = placeIn(end, length);
  for (int32_t i = placeIn(start, length); i < end; i++) items[i] = gbts::castLike(items, value);
}
