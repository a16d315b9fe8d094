inline void drawPixel(const Image& on, uint16_t x, uint16_t y) {
  plot(on, x, y, penInk());
}

template <typename Paint>
__attribute__((always_inline)) inline void drawPixel(const Image& on, uint16_t x, uint16_t y,
                                                     Paint color) {
  plot(on, x, y, inkOf(on, color));
}
