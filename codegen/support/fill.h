template <typename T>
struct Exactly {
  using Type = T;
};

template <typename T>
inline void fill(T* array, int32_t start, int32_t end, typename Exactly<T>::Type value) {
  for (int32_t i = start; i < end; i++) array[i] = value;
}
