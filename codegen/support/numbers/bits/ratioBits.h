// rest / divisor * 2^63, with the lowest bit set if it is inexact. The divisor has 62 bits, and the
// ratio is from 1 up to 2.
inline uint64_t ratioBits(uint64_t rest, uint64_t divisor) {
  uint64_t bits = 0;
  for (int32_t count = 0; count < 64; count++) {
    bits <<= 1;
    if (rest >= divisor) rest -= divisor, bits++;
    rest <<= 1;
  }
  return bits | (rest != 0);
}
