constexpr int64_t minimum64(int64_t a, int64_t b) {
  return a < b ? a : b;
}
