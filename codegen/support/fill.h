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
