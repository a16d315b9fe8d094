// For a word that is not 0. The core has no instruction for it.
GBTS_INLINE int32_t leadingZeros(uint32_t bits) {
  int32_t count = 0;
  if (bits >> 16 == 0) count = 16, bits <<= 16;
  if (bits >> 24 == 0) count += 8, bits <<= 8;
  if (bits >> 28 == 0) count += 4, bits <<= 4;
  // The constant holds two bits for each value of the top four.
  return count + (0x55acu >> (bits >> 28 << 1) & 3);
}
