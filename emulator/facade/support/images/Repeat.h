// An unrolled loop over the units of one row of a strip.
template <int COUNT>
struct Repeat {
  template <typename Unit>
  __attribute__((always_inline)) static void units(const Unit& unit, uint8_t* to, const uint8_t* from) {
    Repeat<COUNT - 1>::units(unit, to, from);
    unit(to + (COUNT - 1) * Unit::TO, from + (COUNT - 1) * Unit::FROM);
  }
};

template <>
struct Repeat<0> {
  template <typename Unit>
  static void units(const Unit&, uint8_t*, const uint8_t*) {}
};
