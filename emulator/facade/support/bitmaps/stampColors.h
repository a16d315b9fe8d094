__attribute__((noinline)) static void stampColors(uint8_t* row, const BitStrip& strip) {
  const uint8_t* from = strip.from;
  const uint32_t ink = strip.ink;
  int rows = strip.rows;
  do {
    const uint32_t bits = uint32_t(*from) << strip.shift & strip.mask;
    uint16_t* const to = reinterpret_cast<uint16_t*>(row);
    if (bits & 1u << 31) to[0] = ink;
    if (bits & 1u << 30) to[1] = ink;
    if (bits & 1u << 29) to[2] = ink;
    if (bits & 1u << 28) to[3] = ink;
    if (bits & 1u << 27) to[4] = ink;
    if (bits & 1u << 26) to[5] = ink;
    if (bits & 1u << 25) to[6] = ink;
    if (bits & 1u << 24) to[7] = ink;
    from += strip.fromStride, row += strip.toStride;
  } while (--rows != 0);
}
