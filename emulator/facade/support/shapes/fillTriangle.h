struct Corner {
  int x, y;
};

// An edge's x from row to row, in 16.16 bits. The library rounds the distance from the upper corner
// towards zero. A step that is rounded up gives the same for 255 rows; a longer edge is exact only
// in the row that it was started at.
struct TriangleEdge {
  static const int EXACT_ROWS = 255;
  uint32_t x, step;

  void start(const Corner& upper, const Corner& lower, int y) {
    const int across = lower.x - upper.x, down = lower.y - upper.y;
    step = ((uint32_t(abs(across)) << 16) + down - 1) / down;
    x = uint32_t(upper.x) << 16;
    if (across < 0) step = -step, x += 0xffff;
    x += down > EXACT_ROWS ? uint32_t(across * (y - upper.y) / down) << 16 : step * (y - upper.y);
  }
};

template <SpanFill FILL>
__attribute__((noinline, optimize("O2"))) static void fillClippedRows(const SpanPainter& painter,
                                                                      const TriangleEdge* edges,
                                                                      int y, int rows) {
  uint8_t* row = painter.pixels + y * painter.stride;
  for (uint32_t a = edges[0].x, b = edges[1].x; rows > 0; rows--, row += painter.stride) {
    painter.paintClipped<FILL>(row, min(int(a), int(b)) >> 16, max(int(a), int(b)) >> 16);
    a += edges[0].step, b += edges[1].step;
  }
}

// For rows that need no clipping. Adding a row's length to each step turns x into a place in the
// buffer, which leaves fewer values for the processor's registers to hold.
template <SpanFill FILL>
__attribute__((noinline, optimize("O2", "no-tree-pre", "no-schedule-insns"))) static void fillWholeRows(
    const SpanPainter& painter, const TriangleEdge* edges, int y, int rows) {
  const uint32_t row = uint32_t(painter.lastColumn + 1) << 16, pattern = painter.pattern;
  const uint32_t stepA = edges[0].step + row, stepB = edges[1].step + row;
  uint32_t a = edges[0].x + y * row, b = edges[1].x + y * row;
  uint8_t* const pixels = painter.pixels;
  const uint32_t end = a + rows * stepA;
  do {
    uint32_t first = a >> 16, last = b >> 16;
    if (first > last) first ^= last, last ^= first, first ^= last;  // Swaps with no spare register.
    FILL(pixels, first, last, pattern);
    b += stepB;
  } while ((a += stepA) != end);
}

static void fillTriangle(const Image& on, int16_t x0, int16_t y0, int16_t x1, int16_t y1,
                         int16_t x2, int16_t y2) {
  const Corner corners[] = {{x0, y0}, {x1, y1}, {x2, y2}};
  const Corner *top = corners, *middle = corners + 1, *bottom = corners + 2, *spare;
  if (top->y > middle->y) spare = top, top = middle, middle = spare;
  if (middle->y > bottom->y) spare = middle, middle = bottom, bottom = spare;
  if (top->y > middle->y) spare = top, top = middle, middle = spare;
  const SpanPainter painter(on);
  const int left = min(x0, min(x1, x2)), right = max(x0, max(x1, x2));
  if (top->y == bottom->y) return painter.paint(y0, left, right);
  const int end = min(bottom->y, painter.lastRow) + 1;
  const int bend = middle->y == bottom->y ? end : min(middle->y, end);
  int y = max(top->y, 0);
  if (y >= end) return;
  const bool isTall = bottom->y - top->y > TriangleEdge::EXACT_ROWS;
  const bool isInside = !isTall && left >= 0 && right <= painter.lastColumn;
  auto fillRows = isInside ? fillWholeRows<fillColorSpan> : fillClippedRows<fillColorSpan>;
  //! with: initDisplay
  if (isIndexed(on)) {
    fillRows = isInside ? fillWholeRows<fillIndexSpan> : fillClippedRows<fillIndexSpan>;
    if (smears(penInk())) fillRows = fillClippedRows<smearSpan>;
  }
  //! end
  TriangleEdge edges[2];
  edges[0].start(*top, *bottom, y);
  while (y < end) {
    const bool isUpper = y < bend;
    const int stop = isTall ? y + 1 : isUpper ? bend : end;
    if (isTall) edges[0].start(*top, *bottom, y);
    edges[1].start(isUpper ? *top : *middle, isUpper ? *middle : *bottom, y);
    fillRows(painter, edges, y, stop - y);
    edges[0].x += (stop - y) * edges[0].step, y = stop;
  }
}
