template <typename T>
struct Null {
  static constexpr T value() { return T::null(); }
};

template <typename T>
struct Null<T*> {
  GBTS_INLINE static T* value() { return reinterpret_cast<T*>(uintptr_t(1)); }
};

// Null, where zero already stands for undefined.
template <typename T>
GBTS_INLINE constexpr T nullOf() {
  return Null<T>::value();
}
