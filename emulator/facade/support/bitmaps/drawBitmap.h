static void drawBitmap(const Image& on, int8_t x, int8_t y, const uint8_t* bitmap) {
  const int width = bitmap[0], height = bitmap[1], rowBytes = (width + 7) >> 3;
  // The library does compare x with the height.
  if (x >= on._width || y >= on._height || x + min(width, height) <= 0) return;
  int columns = columnsDrawn(width), stride = 2 * on._width;
  // On an RGB565 image each position is cut to eight bits, so a large bitmap comes round again.
  uint32_t positionBits = 0xff;
  bool isPlain = x + columns <= 256 && y + height <= 256;
  //! with: initDisplay
  if (isIndexed(on)) columns = width, stride /= 4, positionBits = ~0u, isPlain = !smears(penInk());
  //! end
  if (!isPlain) {
    return forEachSetBit(bitmap, columns, [&](int column, int row) {
      plot(on, (x + column) & positionBits, (y + row) & positionBits, penInk());
    });
  }
  const int top = max(y, 0), rows = min(y + height, on._height) - top;
  const int end = min(columns, on._width - x);
  if (rows <= 0) return;
  uint8_t* const row = bytesOf(on) + top * stride;
  for (int column = max(-x, 0); column < end; column = (column | 7) + 1) {
    const uint32_t mask = end - column < 8 ? ~(~0u >> (end - column)) : ~0u;
    const uint8_t* const from = bitmap + 2 + (top - y) * rowBytes + (column >> 3);
    const BitStrip strip = {from, rowBytes, stride, rows, 24u + (column & 7), mask, penInk()};
    if (isIndexed(on)) stampIndexes(row, x + column, strip); else  //! with: initDisplay
    stampColors(row + 2 * (x + column), strip);
  }
}
