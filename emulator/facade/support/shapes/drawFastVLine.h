inline void drawFastVLine(const Image& on, int16_t x, int16_t y, int16_t height) {
  fillRect(on, x, y, 1, height);
}
