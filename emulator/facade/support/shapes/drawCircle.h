// The order of the pixels is the library's, since it shows when the pen smears.
static void drawCircle(const Image& on, int16_t x, int16_t y, int16_t radius) {
  const uint32_t ink = penInk();
  plot(on, x, uint16_t(y + radius), ink);
  plot(on, x, uint16_t(y - radius), ink);
  plot(on, uint16_t(x + radius), y, ink);
  plot(on, uint16_t(x - radius), y, ink);
  for (Octant arc(radius); arc.next();) {
    plot(on, x + arc.near, y + arc.far, ink);
    plot(on, x - arc.near, y + arc.far, ink);
    plot(on, x + arc.near, y - arc.far, ink);
    plot(on, x - arc.near, y - arc.far, ink);
    plot(on, x + arc.far, y + arc.near, ink);
    plot(on, x - arc.far, y + arc.near, ink);
    plot(on, x + arc.far, y - arc.near, ink);
    plot(on, x - arc.far, y - arc.near, ink);
  }
}
