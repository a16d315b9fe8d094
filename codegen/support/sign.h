template <typename Integer>
constexpr int32_t sign(Integer value) {
  return value > 0 ? 1 : value == 0 ? 0 : -1;
}
