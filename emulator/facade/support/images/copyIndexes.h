template <bool KEYED, int DIRECTION>
__attribute__((noinline, optimize("O2"))) static void copyIndexStrip(const IndexStrip& strip,
                                                                     uint32_t keys) {
  strip.draw([&](const uint8_t* from, uint32_t& pixels) __attribute__((always_inline)) {
    // The bytes are not aligned, so each takes a load of its own.
    if (DIRECTION > 0) {
      pixels = ((uint32_t(from[0]) << 8 | from[1]) << 8 | from[2]) << 8 | from[3];
    } else {
      pixels = ((uint32_t(from[3]) << 8 | from[2]) << 8 | from[1]) << 8 | from[0];
      pixels = (pixels & 0x0f0f0f0f) << 4 | (pixels >> 4 & 0x0f0f0f0f);
    }
    pixels = strip.linedUp(pixels);
    uint32_t differs = pixels ^ keys;
    differs |= differs >> 2;
    return KEYED ? ((differs | differs >> 1) & 0x11111111) * 15 : ~0u;
  });
}

// Indexes onto an indexed image. `to` and `row` are the first visible rows.
template <int DIRECTION>
static void copyIndexes(const Block& block, uint8_t* to, int x, const uint8_t* row, int count) {
  const int column = block.column;
  const bool isOpaque = block.key == Block::NO_KEY;
  if (DIRECTION > 0 && isOpaque && ((x | column | count) & 1) == 0) {
    return block.strips<CopyUnit<uint8_t, false, 1>>(to + (x >> 1), row + (column >> 1), count >> 1);
  }
  IndexStrip strip;
  strip.rows = block.rows, strip.toStride = block.toStride, strip.fromStride = block.fromStride;
  const int lowest = DIRECTION > 0 ? column : column - count + 1;
  // The strips end at the last byte that is needed. The first may start early, in the row above or
  // in the table's header.
  for (int byte = (lowest + count - 1) >> 1; 2 * byte + 1 >= lowest; byte -= 4) {
    strip.from = row + byte - 3;
    const int start = DIRECTION > 0 ? 2 * byte - 6 - column : column - 2 * byte - 1;
    strip.aim(to, x + start, x, x + count);
    if (isOpaque) copyIndexStrip<false, DIRECTION>(strip, 0);
    else copyIndexStrip<true, DIRECTION>(strip, block.key * 0x11111111);
  }
}
