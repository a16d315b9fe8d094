__attribute__((noinline, optimize("O2"))) static void stampIndexStrip(const IndexStrip& strip,
                                                                      uint32_t pattern) {
  static const uint16_t spread[] = {
    0x0000, 0x000f, 0x00f0, 0x00ff, 0x0f00, 0x0f0f, 0x0ff0, 0x0fff,
    0xf000, 0xf00f, 0xf0f0, 0xf0ff, 0xff00, 0xff0f, 0xfff0, 0xffff,
  };
  strip.draw([&](const uint8_t* bits, uint32_t& pixels) __attribute__((always_inline)) {
    pixels = pattern;
    return strip.linedUp(uint32_t(spread[*bits >> 4]) << 16 | spread[*bits & 15]);
  });
}

// `from` and `row` are the first visible rows, and the columns from `first` up to `end` are visible.
static void stampIndexes(const BitStrip& bits, uint8_t* row, int x, int first, int end) {
  IndexStrip strip;
  strip.rows = bits.rows, strip.toStride = bits.toStride, strip.fromStride = bits.fromStride;
  for (int byte = first >> 3; 8 * byte < end; byte++) {
    strip.from = bits.from + byte;
    strip.aim(row, x + 8 * byte, x + first, x + end);
    stampIndexStrip(strip, (bits.ink >> 8) * 0x11111111);
  }
}
