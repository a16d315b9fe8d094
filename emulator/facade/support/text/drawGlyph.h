// Draws at the cursor. A column's bit 0 is its top row, and the cell's last column is blank.
static void drawGlyph(const uint8_t* columns) {
  if (isIndexed(gb.display)) return drawIndexedGlyph(columns);  //! with: initDisplay
  const Image& display = gb.display;
  const int x = display.cursorX, y = display.cursorY, size = display.fontSize;
  const int width = display.fontWidth, height = display.fontHeight;
  const uint32_t pen = penInk(), background = uint16_t(display.bgcolor.c);
  if (background != pen) fillBox(display, x, y, width * size, height * size, background);

  const bool isPlain = size == 1 && x >= 0 && y >= 0 && x + width <= 80 && y + height <= 64;
  const uint32_t rows = height < 8 ? (1 << height) - 1 : 0xff;
  for (int column = 0; column < width - 1; column++) {
    uint32_t bits = columns[column] & rows;
    if (isPlain) {
      uint16_t* top = display._buffer + y * 80 + x + column;
      for (int offset = 0; bits != 0; bits >>= 1, offset += 80) {
        if (bits & 1) top[offset] = pen;
      }
    }
    for (int row = y; bits != 0; bits >>= 1, row += size) {
      if (bits & 1) fillBox(display, x + column * size, row, size, size, pen);
    }
  }
}
