// 2^power * e^-x, where x is a fraction of 2^64, up to 0.75.
GBTS_INLINE Wide decayed(uint64_t x, int32_t power) {
  return Wide::scaled(powerSeries<true>(x, EXPONENTIAL_TERMS, EXPONENTIAL_TERMS + 19), power);
}
