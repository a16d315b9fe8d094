template <uint32_t Divisor>
inline uint32_t modulo(uint32_t value) {
  return value - divide<Divisor>(value) * Divisor;
}
