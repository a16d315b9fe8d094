// Divides a value from 0 to 32767 with one product, since the core has no division.
template <uint32_t Divisor>
inline int32_t divideSmall(uint32_t value) {
  constexpr int shift = 15 + bitsToHold(Divisor);
  return value * (((1u << shift) + Divisor - 1) / Divisor) >> shift;
}
