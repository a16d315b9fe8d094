// Multiplies by the divisor's 33-bit inverse, since the core has no division.
template <uint32_t Divisor>
inline uint32_t divide(uint32_t value) {
  constexpr int bits = bitsToHold(Divisor);
  if ((Divisor & (Divisor - 1)) == 0) return value / Divisor;
  constexpr uint32_t inverse = (((1ull << bits) - Divisor) << 32) / Divisor + 1;
  const uint32_t high = multiplyHigh(value, inverse);
  return (high + ((value - high) >> 1)) >> ((bits - 1) & 31);
}
