// A value as an element of this array.
template <typename T, typename Value>
__attribute__((always_inline)) inline T castLike(const T*, const Value& value) {
  return (T)value;
}
//! with: Optional

template <typename T, typename Value, typename = decltype(static_cast<T>(Value()))>
inline T castLike(const T*, const Optional<Value>& given) {
  return static_cast<T>(given.value);
}

template <typename T, typename Value>
inline Optional<T> castLike(const Optional<T>*, const Optional<Value>& given) {
  return given;
}
//! end
//! with: Nothing

template <typename T>
inline T absentLike(const T*, Nothing, long) {
  return T();
}

template <typename T, typename = decltype(gbts::tagOf(T()))>
inline T absentLike(const T*, Nothing given, int) {
  return given.state == 1 ? nullOf<T>() : T();
}

template <typename T>
inline T castLike(const T* array, const Nothing& given) {
  return gbts::absentLike(array, given, 0);
}
//! end
