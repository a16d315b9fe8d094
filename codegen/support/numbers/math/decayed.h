// 2^power * e^-x, where x is a fraction of 2^64, up to 0.75.
inline Wide decayed(uint64_t x, int32_t power) {
  return Wide::scaled(~(x - roughProduct(roughProduct(exponentialTail(x, true), x), x)), power);
}
