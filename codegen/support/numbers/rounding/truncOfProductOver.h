GBTS_INLINE int32_t truncOfProductOver(int32_t a, int32_t b, int32_t c) {
  return productOver(a, b, c, false);
}
