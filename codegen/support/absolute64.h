constexpr int64_t absolute64(int64_t value) {
  return value < 0 ? -value : value;
}
