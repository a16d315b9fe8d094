// One byte of each row. `mask` has its visible bits, and `row` is where its first bit goes.
__attribute__((noinline, optimize("O2"))) static void stampColorStrip(const BitStrip& strip,
                                                                      uint8_t* row, int byte,
                                                                      uint32_t mask) {
  const uint8_t* from = strip.from + byte;
  const uint8_t* const end = from + strip.rows * strip.fromStride;
  const uint32_t ink = strip.ink;
  do {
    const uint32_t bits = *from & mask;
    uint16_t* const to = reinterpret_cast<uint16_t*>(row);
    if (bits & 0x80) to[0] = ink;
    if (bits & 0x40) to[1] = ink;
    if (bits & 0x20) to[2] = ink;
    if (bits & 0x10) to[3] = ink;
    if (bits & 0x08) to[4] = ink;
    if (bits & 0x04) to[5] = ink;
    if (bits & 0x02) to[6] = ink;
    if (bits & 0x01) to[7] = ink;
    row += strip.toStride;
  } while ((from += strip.fromStride) != end);
}

// `row` is the first visible row, and the columns from `first` up to `end` are visible.
inline void stampColors(const BitStrip& strip, uint8_t* row, int x, int first, int end) {
  uint32_t mask = 0xff >> (first & 7);
  for (uint32_t byte = first >> 3; int(8 * byte) < end; byte++, mask = 0xff) {
    if (end - 8 * byte < 8) mask &= 0xff00 >> (end & 7);
    stampColorStrip(strip, row + 2 * (x + int(8 * byte)), byte, mask);
  }
}
