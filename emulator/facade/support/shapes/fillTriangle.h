struct Corner {
  int x, y;
};

// An edge's x from row to row, in 16.16 bits. The library rounds the distance from the upper corner
// towards zero. A step that is rounded up gives the same for 255 rows; a longer edge is exact only
// in the row that it was made for.
struct TriangleEdge {
  static const int EXACT_ROWS = 255;
  uint32_t x, step;

  TriangleEdge(const Corner& upper, const Corner& lower, int y) {
    const int across = lower.x - upper.x, down = lower.y - upper.y;
    step = ((uint32_t(abs(across)) << 16) + down - 1) / down;
    x = uint32_t(upper.x) << 16;
    if (across < 0) step = -step, x += 0xffff;
    x += down > EXACT_ROWS ? uint32_t(across * (y - upper.y) / down) << 16 : step * (y - upper.y);
  }
};

__attribute__((noinline)) static void fillBetween(const SpanPainter& painter, TriangleEdge& tall,
                                                  TriangleEdge other, int y, int rows) {
  uint8_t* row = painter.pixels + y * painter.stride;
  uint32_t x = tall.x;
  tall.x += rows * tall.step;
  do {
    const int a = int32_t(x) >> 16, b = int32_t(other.x) >> 16;
    if (a < b) painter.paintIn(row, a, b);
    else painter.paintIn(row, b, a);
    x += tall.step, other.x += other.step, row += painter.stride;
  } while (--rows != 0);
}

static void fillTriangle(const Image& on, int16_t x0, int16_t y0, int16_t x1, int16_t y1,
                         int16_t x2, int16_t y2) {
  Corner top = {x0, y0}, middle = {x1, y1}, bottom = {x2, y2}, spare;
  if (top.y > middle.y) spare = top, top = middle, middle = spare;
  if (middle.y > bottom.y) spare = middle, middle = bottom, bottom = spare;
  if (top.y > middle.y) spare = top, top = middle, middle = spare;
  const SpanPainter painter(on);
  if (top.y == bottom.y) return painter.paint(y0, min(x0, min(x1, x2)), max(x0, max(x1, x2)));
  const int end = min(bottom.y, painter.lastRow) + 1;
  const int bend = middle.y == bottom.y ? end : min(middle.y, end);
  int y = max(top.y, 0);
  if (y >= end) return;
  const bool isTall = bottom.y - top.y > TriangleEdge::EXACT_ROWS;
  for (TriangleEdge tall(top, bottom, y); y < end;) {
    const bool isUpper = y < bend;
    const int rows = isTall ? 1 : (isUpper ? bend : end) - y;
    if (isTall) tall = TriangleEdge(top, bottom, y);
    fillBetween(painter, tall, TriangleEdge(isUpper ? top : middle, isUpper ? middle : bottom, y), y, rows);
    y += rows;
  }
}
