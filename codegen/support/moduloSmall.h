template <uint32_t Divisor>
inline int32_t moduloSmall(uint32_t value) {
  return value - divideSmall<Divisor>(value) * Divisor;
}
