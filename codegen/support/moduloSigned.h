template <uint32_t Divisor>
inline int32_t moduloSigned(int32_t value) {
  return value - divideSigned<Divisor>(value) * Divisor;
}
