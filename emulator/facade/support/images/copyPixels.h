// Draws the visible part of `width` by `height` pixels of an image. The first comes from `column`
// and `row`, where rows count through all frames. DIRECTION and `down` are -1 to mirror.
template <int DIRECTION>
__attribute__((always_inline)) inline void copyPixels(const Image& on, int x, int y,
                                                      const Sprite& image, int column, int row,
                                                      int width, int height, int down) {
  if (y < 0) height += y, row -= down * y, y = 0;
  height = min(height, uint16_t(on._height) - y);
  if (height <= 0) return;
  const int columns = uint16_t(on._width);
  if (x < 0) width += x, column -= DIRECTION * x, x = 0;
  width = min(width, columns - x);
  if (width <= 0) return;
  const uint8_t* const from = image.pixels + row * image.rowBytes;
  //! with: initDisplay
  if (isIndexed(on)) {
    const Block block = {height, columns >> 1, down * image.rowBytes, image.key};
    uint8_t* const to = bytesOf(on) + y * block.toStride;
    if (image.hasIndexes) copyIndexes<DIRECTION>(block, to, x, from, column, width);
    else if (image.followsPalette) matchColors(block, to, x, from, column, DIRECTION, width);
    return;
  }
  //! end
  const Block block = {height, 2 * columns, down * image.rowBytes, image.keyColor()};
  uint8_t* const to = bytesOf(on) + 2 * (y * columns + x);
  if (image.hasIndexes) lookUpIndexes<DIRECTION>(block, to, from, column, width);
  else copyColors<DIRECTION>(block, to, from + 2 * column, width);
}
