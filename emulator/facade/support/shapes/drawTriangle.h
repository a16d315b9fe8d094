static void drawTriangle(const Image& on, int16_t x0, int16_t y0, int16_t x1, int16_t y1,
                         int16_t x2, int16_t y2) {
  drawLine(on, x0, y0, x1, y1);
  drawLine(on, x1, y1, x2, y2);
  drawLine(on, x2, y2, x0, y0);
}
