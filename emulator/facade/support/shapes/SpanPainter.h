// Fills runs of pixels within rows with the pen. The image's mode is looked at only once.
struct SpanPainter {
  void (*fillSpan)(uint8_t* row, uint32_t first, uint32_t last, uint32_t pattern) = fillColorSpan;
  uint32_t pattern = penInk() * 0x10001;
  uint8_t* pixels;
  int stride, lastColumn, lastRow;

  explicit SpanPainter(const Image& on)
      : pixels(bytesOf(on)), stride(2 * on._width), lastColumn(on._width - 1), lastRow(on._height - 1) {
    //! with: initDisplay
    if (!isIndexed(on)) return;
    stride /= 4;
    if (smears(penInk())) fillSpan = smearSpan, pattern = penInk();
    else fillSpan = fillIndexSpan, pattern = (penInk() >> 8) * 0x11111111;
    //! end
  }

  // Both ends are drawn.
  __attribute__((always_inline)) void paintIn(uint8_t* row, int first, int last) const {
    if (first < 0) first = 0;
    if (last > lastColumn) last = lastColumn;
    if (first <= last) fillSpan(row, first, last, pattern);
  }

  void paint(int y, int first, int last) const {
    if (uint32_t(y) <= uint32_t(lastRow)) paintIn(pixels + y * stride, first, last);
  }
};
