// The top half of a 64-bit product, which the core does not give.
inline uint32_t multiplyHigh(uint32_t a, uint32_t b) {
  const uint32_t low = (a >> 16) * (b & 0xffff) + ((a & 0xffff) * (b & 0xffff) >> 16);
  const uint32_t middle = (a & 0xffff) * (b >> 16) + (low & 0xffff);
  return (a >> 16) * (b >> 16) + (low >> 16) + (middle >> 16);
}
