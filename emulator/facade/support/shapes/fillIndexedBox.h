// The box lies on the image, and `last` is its last column.
static void fillIndexedBox(const Image& on, uint32_t left, uint32_t top, uint32_t last, int rows,
                           uint32_t ink) {
  const uint32_t stride = uint16_t(on._width) / 2;
  uint8_t* to = bytesOf(on) + top * stride;
  if (smears(ink)) {
    for (; rows > 0; rows--, to += stride) smearSpan(to, left, last, ink);
    return;
  }
  const uint32_t pattern = (ink >> 8) * 0x11111111;
  uint32_t mask = indexesFrom[left & 7], words = last / 8 - left / 8;
  to += left / 8 * 4;
  if (words > 0) {
    if (left & 7) maskColumn<uint32_t>(to, stride, rows, pattern & mask, ~mask), to += 4, words--;
    fillWordColumns(to, stride, rows, words, pattern);
    to += 4 * words;
    mask = indexesFrom[0];
  }
  mask &= ~indexesFrom[(last & 7) + 1];
  maskColumn<uint32_t>(to, stride, rows, pattern & mask, ~mask);
}
