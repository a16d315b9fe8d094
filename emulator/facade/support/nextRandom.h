// state = state * 6364136223846793005 + 1, giving bits 32 to 62. The core multiplies only 32 bits
// by 32 into 32, so the carry out of the low word is worked out from 16-bit halves.
inline uint32_t nextRandom() {
  const uint32_t low = randomState;
  uint32_t high = randomState >> 32;
  high = high * 0x4c957f2d + low * 0x5851f42d;
  const uint32_t bottom = (low & 0xffff) * 0x7f2d + 1;
  const uint32_t middle = (low & 0xffff) * 0x4c95 + (low >> 16) * 0x7f2d + (bottom >> 16);
  high += (low >> 16) * 0x4c95 + (middle >> 16);
  randomState = uint64_t(high) << 32 | (middle << 16 | (bottom & 0xffff));
  return high & 0x7fffffff;
}
