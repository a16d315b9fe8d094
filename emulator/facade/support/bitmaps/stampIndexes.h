// Four indexed pixels at a time, through the mask that four bits stand for.
__attribute__((noinline)) static void stampIndexes(uint8_t* row, uint32_t x, const BitStrip& strip) {
  typedef uint16_t __attribute__((may_alias)) Quad;
  static const uint16_t masks[] = {
    0x0000, 0x0f00, 0xf000, 0xff00, 0x000f, 0x0f0f, 0xf00f, 0xff0f,
    0x00f0, 0x0ff0, 0xf0f0, 0xfff0, 0x00ff, 0x0fff, 0xf0ff, 0xffff,
  };
  const uint8_t* from = strip.from;
  const uint32_t pattern = (strip.ink >> 8) * 0x1111;
  const uint32_t shift = strip.shift - x % 4, mask = strip.mask >> x % 4;
  row += x / 4 * 2;
  int rows = strip.rows;
  do {
    uint32_t bits = uint32_t(*from) << shift & mask;
    Quad* const to = reinterpret_cast<Quad*>(row);
    to[0] ^= (to[0] ^ pattern) & masks[bits >> 28];
    if (bits <<= 4) to[1] ^= (to[1] ^ pattern) & masks[bits >> 28];
    if (bits <<= 4) to[2] ^= (to[2] ^ pattern) & masks[bits >> 28];
    from += strip.fromStride, row += strip.toStride;
  } while (--rows != 0);
}
