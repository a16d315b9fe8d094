// RGB565 pixels onto an RGB565 image.
template <bool KEYED, int DIRECTION>
static void copyColors(Block& block, uint8_t* to, const uint8_t* row, uint32_t count) {
  const uint8_t* const from = row + 2 * block.column;
  if (KEYED || (uintptr_t(to) & 2) || ((uintptr_t(from) | block.fromStride | 2 * count) & 2)) {
    block.strips<CopyUnit<uint16_t, KEYED, DIRECTION>>(to, from, count);
  } else {
    block.strips<CopyUnit<uint32_t, false, 1>>(to, from, count / 2);
  }
}
