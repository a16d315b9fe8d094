template <uint32_t Divisor>
inline int32_t divideFloor(int32_t value) {
  const uint32_t ones = value >> 31;
  return divide<Divisor>(value ^ ones) ^ ones;
}
