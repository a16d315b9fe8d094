__attribute__((always_inline)) inline uint32_t inkOf(const Image& on, Color color) {
  if (isIndexed(on)) return nearestIndexInk(color);  //! with: initDisplay
  return (void)on, uint16_t(color);
}

__attribute__((always_inline)) inline uint32_t inkOf(const Image& on, ColorIndex color) {
  if (isIndexed(on)) return uint32_t(color) * 0x110;  //! with: initDisplay
  return (void)on, uint16_t(Image::colorIndex[uint32_t(color)]);
}
