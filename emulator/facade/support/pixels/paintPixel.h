__attribute__((always_inline)) inline void paintPixel(const Image& on, uint32_t x, uint32_t y,
                                                      uint32_t ink) {
  if (y >= uint32_t(rowsOf(on))) return;
  const uint32_t width = columnsOf(on);
  if (x >= width) return;
  if (isIndexed(on)) return paintIndex(bytesOf(on), y * width + x, ink);  //! with: initDisplay
  on._buffer[y * width + x] = ink;
}
