// Only ever undefined or null.
struct Nothing {
  static constexpr int32_t value = 0;
  uint8_t state;

  constexpr Nothing() : state(0) {}
  constexpr Nothing(decltype(nullptr)) : state(0) {}
  static constexpr Nothing null() { return Nothing(1, 0); }
  constexpr uint32_t tag() const { return state; }
  constexpr bool operator==(Nothing other) const { return state == other.state; }
  constexpr bool operator!=(Nothing other) const { return state != other.state; }

 private:
  constexpr Nothing(uint8_t state, int) : state(state) {}
};
