__attribute__((always_inline)) inline int columnsOf(const Image& on) {
  return isFirstMode(on) ? 80 : uint16_t(on._width);
}
