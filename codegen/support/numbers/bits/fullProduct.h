// The core multiplies only 32 bits by 32 into 32.
inline uint64_t fullProduct(uint32_t a, uint32_t b) {
  const uint32_t bottom = (a & 0xffff) * (b & 0xffff);
  const uint32_t first = (a >> 16) * (b & 0xffff) + (bottom >> 16);
  const uint32_t second = (a & 0xffff) * (b >> 16) + (first & 0xffff);
  const uint32_t high = (a >> 16) * (b >> 16) + (first >> 16) + (second >> 16);
  return uint64_t(high) << 32 | (second << 16 | (bottom & 0xffff));
}
