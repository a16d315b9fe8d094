// The two may overlap, as parts of one array.
template <typename To, typename From>
inline void copy(To* target, const From* source, int32_t length) {
  if (uintptr_t(target) <= uintptr_t(source)) {
    for (int32_t i = 0; i < length; i++) target[i] = gbts::castLike(target, source[i]);
  } else {
    for (int32_t i = length - 1; i >= 0; i--) target[i] = gbts::castLike(target, source[i]);
  }
}

template <typename Array, typename Items, typename = decltype(Array().begin())>
inline void copy(Array array, Items items, int32_t offset = 0) {
  gbts::copy(array.begin() + offset, items.begin(), items.end() - items.begin());
}
