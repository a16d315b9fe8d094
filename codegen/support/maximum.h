constexpr int32_t maximum(int32_t a, int32_t b) {
  return a > b ? a : b;
}
