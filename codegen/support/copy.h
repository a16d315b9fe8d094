// The two may overlap, as parts of one array.
template <typename To, typename From>
inline void copy(To* target, const From* source, int32_t length) {
  if (uintptr_t(target) <= uintptr_t(source)) {
    for (int32_t i = 0; i < length; i++) target[i] = static_cast<To>(source[i]);
  } else {
    for (int32_t i = length - 1; i >= 0; i--) target[i] = static_cast<To>(source[i]);
  }
}
