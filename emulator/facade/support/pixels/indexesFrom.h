// For each n, the bits of a word's indexed pixels from the n-th on.
static const uint32_t indexesFrom[] = {
  0xffffffff, 0xffffff0f, 0xffffff00, 0xffff0f00, 0xffff0000, 0xff0f0000, 0xff000000, 0x0f000000, 0,
};
