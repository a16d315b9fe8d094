// The product of two fractions of 2^64, up to 7 too small.
#ifdef __ARM_ARCH_6M__
GBTS_ASSEMBLY uint64_t roughProduct(uint64_t, uint64_t) {
  asm(".syntax unified\n push {r4-r7, lr}" GBTS_ROUGH_PRODUCT "pop {r4-r7, pc}");
}
#else
inline uint64_t roughProduct(uint64_t a, uint64_t b) {
  const uint32_t a3 = a >> 48, a2 = uint16_t(a >> 32), a1 = uint32_t(a) >> 16, a0 = uint16_t(a);
  const uint32_t b3 = b >> 48, b2 = uint16_t(b >> 32), b1 = uint32_t(b) >> 16, b0 = uint16_t(b);
  return fullProduct(a >> 32, b >> 32) + (a3 * b1 + (a3 * b0 >> 16) + (a2 * b1 >> 16)) +
         (a1 * b3 + (a0 * b3 >> 16) + (a1 * b2 >> 16));
}
#endif
