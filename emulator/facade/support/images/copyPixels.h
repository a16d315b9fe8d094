// Draws the visible part of `width` by `height` pixels of an image. The first comes from `column`
// and `row`, where rows count through all frames. DIRECTION and `down` are -1 to mirror.
template <int DIRECTION>
__attribute__((always_inline)) inline void copyPixels(const Image& on, int x, int y,
                                                      const Sprite& image, int column, int row,
                                                      int width, int height, int down) {
  if (isIndexed(on) && !image.hasIndexes && !image.followsPalette) return;  //! with: initDisplay
  Block block;
  if (y < 0) height += y, row -= down * y, y = 0;
  block.rows = min(height, rowsOf(on) - y);
  if (block.rows <= 0) return;
  const uint8_t* const from = image.pixels + row * image.rowBytes;
  block.fromStride = down * image.rowBytes;
  block.key = image.key;
  if (x < 0) width += x, column -= DIRECTION * x, x = 0;
  block.column = column;
  width = min(width, columnsOf(on) - x);
  if (width <= 0) return;
  //! with: initDisplay
  if (isIndexed(on)) {
    block.toStride = columnsOf(on) >> 1;
    uint8_t* const to = bytesOf(on) + y * block.toStride;
    if (image.hasIndexes) return copyIndexes<DIRECTION>(block, to, x, from, width);
    return matchColors(block, to, x, from, width, DIRECTION);
  }
  //! end
  block.toStride = 2 * columnsOf(on);
  uint8_t* const to = bytesOf(on) + 2 * (y * columnsOf(on) + x);
  if (DIRECTION > 0) image.copyToColors(block, to, from, width);
  else if (image.hasIndexes) lookUpIndexes<true, -1>(block, to, from, width);
  else copyColors<true, -1>(block, to, from, width);
}
