// A glyph of size 1 or 2 that lies well inside an indexed display, column by column. At size 2 the
// library writes the same bytes to both rows, so at an odd x it copies the neighbours downwards.
template <int SIZE>
static void drawIndexedGlyph(const uint8_t* columns, uint32_t x, uint32_t y) {
  const int stride = gb.display._width >> 1, width = Image::fontWidth, height = Image::fontHeight;
  const uint32_t pen = penInk(), background = uint16_t(Image::bgcolor.c);
  const auto whole = [](uint32_t ink) { return uint8_t(ink | ink >> 8); };
  const bool isOpaque = SIZE == 1 ? pen != background
                        : x & 1   ? pen >> 8 != background >> 8
                                  : whole(pen) != whole(background);
  const uint32_t rows = height < 8 ? (1 << height) - 1 : 0xff;
  for (int column = 0; column < width; column++, x += SIZE) {
    uint8_t* const top = bytesOf(gb.display) + y * stride + x / 2;
    const auto dot = [=](int offset, uint32_t ink) __attribute__((always_inline)) {
      uint8_t* const to = top + offset;
      if (SIZE == 1) return paintIndex(to, x & 1, ink);
      if (x % 2 == 0) return void(to[0] = to[stride] = whole(ink));
      to[0] = to[stride] = (to[0] & 0xf0) | ink >> 8;
      to[1] = to[stride + 1] = (to[1] & 0x0f) | ink;
    };
    uint32_t bits = column < width - 1 ? columns[column] & rows : 0;
    if (isOpaque) {
      for (int row = 0; row < height; row++, bits >>= 1) {
        dot(row * SIZE * stride, bits & 1 ? pen : background);
      }
    }
    for (int offset = 0; bits != 0; bits >>= 1, offset += SIZE * stride) {
      if (bits & 1) dot(offset, pen);
    }
  }
}

static void drawIndexedGlyph(const uint8_t* columns) {
  const Image& display = gb.display;
  const int x = display.cursorX, y = display.cursorY, size = display.fontSize;
  const int width = display.fontWidth, height = display.fontHeight;
  const int spareColumns = display._width - x - width * size;
  const int spareRows = display._height - y - height * size;
  if (x >= 0 && y >= 0) {
    if (size == 1 && spareColumns >= 0 && spareRows >= 0) return drawIndexedGlyph<1>(columns, x, y);
    if (size == 2 && spareColumns > 0 && spareRows > 0) return drawIndexedGlyph<2>(columns, x, y);
  }
  const uint32_t pen = penInk(), background = uint16_t(display.bgcolor.c);
  for (int column = 0; column < width; column++) {
    uint32_t bits = column < width - 1 ? columns[column] : 0;
    for (int row = 0; row < height; row++, bits >>= 1) {
      if (!(bits & 1) && background == pen) continue;
      fillBox(display, x + column * size, y + row * size, size, size, bits & 1 ? pen : background);
    }
  }
}
