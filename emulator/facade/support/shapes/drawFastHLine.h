// The library's ends for a width of 0 or less depend on the mode.
static void drawFastHLine(const Image& on, int16_t x, int16_t y, int16_t width) {
  if (x + width <= 0 || x >= on._width) return;
  int first = x, last = x + width - 1;
  if (width < 0) first = x + width + 1, last = x;
  if (width == 0) first = x - 1, last = first + (x & 1);
  //! with: initDisplay
  const int16_t end = x + width - 1;
  if (isIndexed(on)) first = min(x, end), last = max(x, end);
  //! end
  SpanPainter(on).paint(y, first, last);
}
