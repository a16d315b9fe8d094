// A double has a sign, 11 bits of exponent with 1023 added, and 52 bits after an implied 1.
struct Ieee {
  static constexpr uint64_t MINUS = 1ull << 63;
  static constexpr uint64_t IMPLIED = 1ull << 52;
  static constexpr uint64_t UNIT = 0x3ffull << 52;
  static constexpr uint64_t ENDLESS = 0x7ffull << 52;
  static constexpr uint64_t INVALID = 0xfffull << 51;

  GBTS_INLINE static int32_t exponentField(uint64_t bits) {
    return uint32_t(bits >> 32) << 1 >> 21;
  }
  GBTS_INLINE static bool isZero(uint64_t bits) { return (bits & ~MINUS) == 0; }
  GBTS_INLINE static bool isSpecial(uint64_t bits) { return exponentField(bits) == 0x7ff; }
  GBTS_INLINE static bool isInvalid(uint64_t bits) { return (bits & ~MINUS) > ENDLESS; }

  // Rounds a mantissa of 64 bits to the nearest double; of two, the even one. `field` has the sign
  // and the exponent's field less 1, which the mantissa's top bit adds back.
  GBTS_INLINE static uint64_t rounded(uint32_t field, uint32_t high, uint32_t low) {
    uint32_t top = (field << 20) + (high >> 11), bottom = high << 21 | low >> 11;
    if ((low << 21 | (bottom & 1)) > 0x80000000 && ++bottom == 0) top++;
    return joinWords(top, bottom);
  }
};
