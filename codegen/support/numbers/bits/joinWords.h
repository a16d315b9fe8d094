GBTS_INLINE constexpr uint64_t joinWords(uint32_t high, uint32_t low) {
  return uint64_t(high) << 32 | low;
}
