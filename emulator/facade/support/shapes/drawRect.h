static void drawRect(const Image& on, int16_t x, int16_t y, int16_t width, int16_t height) {
  drawFastHLine(on, x, y, width);
  drawFastHLine(on, x, y + height - 1, width);
  drawFastVLine(on, x, y, height);
  drawFastVLine(on, x + width - 1, y, height);
}
