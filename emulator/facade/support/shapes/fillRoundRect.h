// The rows above `top` and below `bottom`, which are the rows of the corners' centres.
template <SpanFill FILL>
__attribute__((noinline, optimize("O2", "no-tree-pre"))) static void fillCaps(
    const SpanPainter& painter, int left, int top, int right, int bottom, int radius) {
  const auto twoRows = [&](int away, int reach) __attribute__((always_inline)) {
    const int first = max(left - reach, 0), last = min(right + reach, painter.lastColumn);
    if (first > last) return;
    const uint32_t above = top - away, below = bottom + away, lastRow = painter.lastRow;
    if (above <= lastRow) FILL(painter.pixels + above * painter.stride, first, last, painter.pattern);
    if (below <= lastRow) FILL(painter.pixels + below * painter.stride, first, last, painter.pattern);
  };
  for (Octant arc(radius); arc.next();) {
    twoRows(arc.near, arc.far);
    if (arc.turns() && arc.near < arc.far) twoRows(arc.far, arc.near);
  }
}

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
    //! with: initDisplay
    if (isIndexed(on)) return fillCaps<fillIndexSpan>(painter, left, top, right, bottom, radius);
    //! end
    return fillCaps<fillColorSpan>(painter, left, top, right, bottom, radius);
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
