constexpr int32_t clz32(uint32_t bits) {
  return bits == 0 ? 32 : __builtin_clz(bits);
}
