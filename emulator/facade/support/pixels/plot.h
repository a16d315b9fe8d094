static void plot(const Image& on, uint32_t x, uint32_t y, uint32_t ink) {
  if (y >= uint16_t(on._height)) return;
  const uint32_t width = uint16_t(on._width);
  if (x >= width) return;
  if (isIndexed(on)) return paintIndex(bytesOf(on), y * width + x, ink);  //! with: initDisplay
  on._buffer[y * width + x] = ink;
}
