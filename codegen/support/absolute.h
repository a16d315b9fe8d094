constexpr int32_t absolute(int32_t value) {
  return value < 0 ? int32_t(-uint32_t(value)) : value;
}
