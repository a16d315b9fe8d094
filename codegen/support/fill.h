template <typename T>
struct Exactly {
  using Type = T;
};

template <typename T>
inline void fill(T* array, typename Exactly<T>::Type value, int32_t start, int32_t end) {
  for (int32_t i = start; i < end; i++) array[i] = value;
}

template <typename T, size_t Length>
inline void fill(T (&array)[Length], typename Exactly<T>::Type value) {
  for (T& element : array) element = value;
}
