// Each form is one call, which is most of a pixel's cost. A negative x or y becomes a large one.
inline void drawPixel(const Image& on, uint16_t x, uint16_t y) {
  paintPixel(on, x, y, penInk());
}

template <typename Paint>
inline void drawPixel(const Image& on, uint16_t x, uint16_t y, Paint color) {
  paintPixel(on, x, y, inkOf(on, color));
}
