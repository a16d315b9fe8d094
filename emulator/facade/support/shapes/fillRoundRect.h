// The library fills columns. Rows cover the same pixels sooner, unless the corners overlap.
static void fillRoundRect(const Image& on, int16_t x, int16_t y, int16_t width, int16_t height,
                          int16_t radius) {
  const int left = x + radius, right = x + width - radius - 1;
  const int top = y + radius, bottom = y + height - radius - 1;
  bool byRows = radius >= 0 && left <= right && top <= bottom;
  byRows = byRows && !(isIndexed(on) && smears(penInk()));  //! with: initDisplay
  if (byRows) {
    const SpanPainter painter(on);
    if (top == bottom) painter.paint(top, x, x + width - 1);
    else fillBox(on, x, top, width, bottom - top + 1, penInk());
    for (Octant arc(radius); arc.next();) {
      painter.paint(top - arc.near, left - arc.far, right + arc.far);
      painter.paint(bottom + arc.near, left - arc.far, right + arc.far);
      if (!arc.turns() && arc.near < arc.far) continue;
      painter.paint(top - arc.far, left - arc.near, right + arc.near);
      painter.paint(bottom + arc.far, left - arc.near, right + arc.near);
    }
    return;
  }
  fillRect(on, left, y, width - 2 * radius, height);
  for (int side = 1; side >= -1; side -= 2) {
    const int centre = side > 0 ? right : left, straight = bottom - top + 1;
    for (Octant arc(radius); arc.next();) {
      drawFastVLine(on, centre + side * arc.near, top - arc.far, straight + 2 * arc.far);
      drawFastVLine(on, centre + side * arc.far, top - arc.near, straight + 2 * arc.near);
    }
  }
}
