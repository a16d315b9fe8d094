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
  const int first = max(-x, 0), end = min(columns, on._width - x);
  if (rows <= 0 || first >= end) return;
  uint8_t* const row = bytesOf(on) + top * stride;
  const BitStrip strip = {bitmap + 2 + (top - y) * rowBytes, rowBytes, stride, rows, penInk()};
  if (isIndexed(on)) return stampIndexes(strip, row, x, first, end);  //! with: initDisplay
  stampColors(strip, row, x, first, end);
}
