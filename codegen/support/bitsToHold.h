// The least n for which 2^n is at least `count`.
constexpr int bitsToHold(uint32_t count) {
  return count <= 1 ? 0 : 32 - __builtin_clz(count - 1);
}
