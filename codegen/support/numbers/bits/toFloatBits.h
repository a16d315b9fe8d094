inline uint32_t toFloatBits(uint64_t bits) {
  const uint32_t high = bits >> 32, low = bits, minus = high >> 31 << 31;
  int32_t field = Ieee::exponentField(bits) - 897;
  if (field > 253) return Ieee::isInvalid(bits) ? 0x7fc00000 : minus | 0x7f800000;
  // The 24 bits that stay, and 7 to round by.
  uint32_t kept = 1u << 30 | high << 12 >> 2 | low >> 22 | (low << 10 != 0);
  if (field < 0) {
    if (field < -25) return minus;
    kept = kept >> -field | (kept << (32 + field) != 0);
    field = 0;
  }
  return minus + (field << 23) + ((kept + 0x3f + (kept >> 7 & 1)) >> 7);
}
