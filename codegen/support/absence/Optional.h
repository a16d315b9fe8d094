// A number, a boolean or an enum that may be undefined or null.
template <typename T>
struct Optional {
  T value;
  uint8_t state;

  constexpr Optional() : value(), state(0) {}
  constexpr Optional(decltype(nullptr)) : value(), state(0) {}
  constexpr Optional(Nothing absent) : value(), state(absent.state) {}
  template <typename Given, typename = decltype(static_cast<T>(Given()))>
  GBTS_INLINE constexpr Optional(Given given) : value(static_cast<T>(given)), state(2) {}
  template <typename Given>
  GBTS_INLINE constexpr Optional(Optional<Given> given)
      : value(static_cast<T>(given.value)), state(given.state) {}

  static constexpr Optional null() { return Nothing::null(); }
  constexpr uint32_t tag() const { return state; }
};

template <typename A, typename B>
GBTS_INLINE constexpr bool operator==(Optional<A> a, Optional<B> b) {
  return a.state == b.state && (a.state <= 1 || gbts::isEqual(a.value, b.value, 0));
}

template <typename A, typename B>
GBTS_INLINE constexpr bool operator==(Optional<A> a, B b) {
  return a.state > 1 && gbts::isEqual(a.value, b, 0);
}

template <typename A>
GBTS_INLINE constexpr bool operator==(Optional<A> a, Nothing b) {
  return a.state == b.state;
}

template <typename A, typename B>
GBTS_INLINE constexpr bool operator==(A a, Optional<B> b) {
  return b == a;
}

template <typename A, typename B>
GBTS_INLINE constexpr bool operator!=(Optional<A> a, Optional<B> b) {
  return !(a == b);
}

template <typename A, typename B>
GBTS_INLINE constexpr bool operator!=(Optional<A> a, B b) {
  return !(a == b);
}

template <typename A, typename B>
GBTS_INLINE constexpr bool operator!=(A a, Optional<B> b) {
  return !(b == a);
}
