typedef void SpanFill(uint8_t* row, uint32_t first, uint32_t last, uint32_t pattern);

// Fills runs of pixels within rows with the pen. The image's mode is looked at only once.
struct SpanPainter {
  uint8_t* pixels;
  int stride, lastColumn, lastRow;
  uint32_t pattern = penInk() * 0x10001;
  void (*paintRow)(const SpanPainter&, int y, int first, int last) = paintWith<fillColorSpan>;

  __attribute__((always_inline)) explicit SpanPainter(const Image& on)
      : pixels(bytesOf(on)), stride(2 * on._width), lastColumn(on._width - 1), lastRow(on._height - 1) {
    //! with: initDisplay
    if (!isIndexed(on)) return;
    stride >>= 2;
    if (smears(penInk())) paintRow = paintWith<smearSpan>, pattern = penInk();
    else paintRow = paintWith<fillIndexSpan>, pattern = (penInk() >> 8) * 0x11111111;
    //! end
  }

  // Both ends are drawn.
  __attribute__((always_inline)) void paint(int y, int first, int last) const {
    paintRow(*this, y, first, last);
  }

  template <SpanFill FILL>
  __attribute__((always_inline)) void paintClipped(uint8_t* row, int first, int last) const {
    if (__builtin_expect(first < 0, 0)) first = 0;
    if (last > lastColumn) last = lastColumn;
    if (first <= last) FILL(row, first, last, pattern);
  }

  template <SpanFill FILL>
  __attribute__((optimize("O2"))) static void paintWith(const SpanPainter& it, int y, int first,
                                                        int last) {
    if (uint32_t(y) > uint32_t(it.lastRow)) return;
    it.paintClipped<FILL>(it.pixels + y * it.stride, first, last);
  }
};
