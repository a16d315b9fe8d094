// The product of two fractions of 2^64. It leaves out the six least of the sixteen products of
// 16-bit parts and the low halves of the next four, and so is up to 7 too small.
inline uint64_t roughProduct(uint64_t a, uint64_t b) {
  const uint32_t a3 = a >> 48, a2 = uint16_t(a >> 32), a1 = uint32_t(a) >> 16, a0 = uint16_t(a);
  const uint32_t b3 = b >> 48, b2 = uint16_t(b >> 32), b1 = uint32_t(b) >> 16, b0 = uint16_t(b);
  return fullProduct(a >> 32, b >> 32) + (a3 * b1 + (a3 * b0 >> 16) + (a2 * b1 >> 16)) +
         (a1 * b3 + (a0 * b3 >> 16) + (a1 * b2 >> 16));
}
