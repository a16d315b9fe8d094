inline uint32_t inkOf(const Image& on, Color color) {
  if (isIndexed(on)) return nearestIndex(color) * 0x110;  //! with: initDisplay
  return (void)on, uint16_t(color);
}

inline uint32_t inkOf(const Image& on, ColorIndex color) {
  if (isIndexed(on)) return uint32_t(color) * 0x110;  //! with: initDisplay
  return (void)on, uint16_t(Image::colorIndex[uint32_t(color)]);
}
