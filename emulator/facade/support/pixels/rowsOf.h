__attribute__((always_inline)) inline int rowsOf(const Image& on) {
  return isFirstMode(on) ? 64 : uint16_t(on._height);
}
