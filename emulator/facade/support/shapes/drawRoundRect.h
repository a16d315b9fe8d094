// A quarter circle that lies `right` and `down` of its centre, each 1 or -1.
static void drawCorner(const Image& on, int16_t x, int16_t y, int radius, int right, int down) {
  const uint32_t ink = penInk();
  for (Octant arc(radius); arc.next();) {
    // The library's order, which shows when the pen smears.
    const int first = right > 0 ? arc.near : arc.far, second = arc.near + arc.far - first;
    plot(on, x + right * first, y + down * second, ink);
    plot(on, x + right * second, y + down * first, ink);
  }
}

static void drawRoundRect(const Image& on, int16_t x, int16_t y, int16_t width, int16_t height,
                          int16_t radius) {
  const int left = x + radius, right = x + width - radius - 1;
  const int top = y + radius, bottom = y + height - radius - 1;
  drawFastHLine(on, left, y, width - 2 * radius);
  drawFastHLine(on, left, y + height - 1, width - 2 * radius);
  drawFastVLine(on, x, top, height - 2 * radius);
  drawFastVLine(on, x + width - 1, top, height - 2 * radius);
  drawCorner(on, left, top, radius, -1, -1);
  drawCorner(on, right, top, radius, 1, -1);
  drawCorner(on, right, bottom, radius, 1, 1);
  drawCorner(on, left, bottom, radius, -1, 1);
}
