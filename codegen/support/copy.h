template <typename To, typename From>
inline void copy(To* array, int32_t offset, const From* source, int32_t length) {
  for (int32_t i = 0; i < length; i++) array[offset + i] = static_cast<To>(source[i]);
}
