// The same object as a subclass. A base lies at the start, so an absent value stays as it is.
template <typename T, typename Base>
constexpr T* as(Base* object) {
  return static_cast<T*>(object);
}

template <typename T, typename Base>
constexpr const T* as(const Base* object) {
  return static_cast<const T*>(object);
}
