// What a value is cast from. A member of an enum becomes a fraction only by way of its number.
template <typename Value, bool = __is_enum(Value)>
struct CastFrom {
  using Type = const Value&;
};

template <typename Member>
struct CastFrom<Member, true> {
  using Type = __underlying_type(Member);
};

// A value as an element of this array.
template <typename T, typename Value>
__attribute__((always_inline)) inline T castLike(const T*, const Value& value) {
  return (T) static_cast<typename CastFrom<Value>::Type>(value);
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
