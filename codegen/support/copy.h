template <typename To, typename From>
inline void copy(To* target, const From* source, int32_t length) {
  for (int32_t i = 0; i < length; i++) target[i] = static_cast<To>(source[i]);
}
