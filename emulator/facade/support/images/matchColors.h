// An imported RGB565 picture onto an indexed image, each colour as its place in the palette.
// `step` is 1, or -1 when mirrored.
static void matchColors(const Block& block, uint8_t* to, uint32_t x, const uint8_t* row, int count,
                        int step) {
  PaletteMatcher matcher;
  for (int y = 0; y < block.rows; y++) {
    const uint16_t* const colors = reinterpret_cast<const uint16_t*>(row + y * block.fromStride);
    for (int at = 0; at < count; at++) {
      const uint32_t color = colors[block.column + at * step];
      if (color != block.key) paintIndex(to + y * block.toStride, x + at, matcher.inkFor(color));
    }
  }
}
