// Multiplies by 2^power, where the power is from -1022 to 1023.
GBTS_PURE uint64_t scaleBits(uint64_t bits, int32_t power) {
  const uint32_t field = Ieee::exponentField(bits);
  if (field - 1 < 2046 && field - 1 + power < 2046) {
    return joinWords(uint32_t(bits >> 32) + (uint32_t(power) << 20), bits);
  }
  return multiplyBits(bits, joinWords((1023 + power) << 20, 0));
}
