template <int WORDS>
static void fillWordStrip(uint8_t* row, int stride, int rows, uint32_t pattern) {
  do {
    Word* const to = reinterpret_cast<Word*>(row);
    to[0] = pattern;
    if (WORDS > 1) to[1] = pattern;
    if (WORDS > 2) to[2] = to[3] = pattern;
    if (WORDS > 4) to[4] = to[5] = to[6] = to[7] = pattern;
    row += stride;
  } while (--rows != 0);
}

// Fills in strips of a fixed width, each from top to bottom, so that no row needs a loop of its own.
__attribute__((always_inline)) inline void fillWordColumns(uint8_t* top, int stride, int rows,
                                                           uint32_t words, uint32_t pattern) {
  for (; words >= 8; words -= 8, top += 32) fillWordStrip<8>(top, stride, rows, pattern);
  if (words & 4) fillWordStrip<4>(top, stride, rows, pattern), top += 16;
  if (words & 2) fillWordStrip<2>(top, stride, rows, pattern), top += 8;
  if (words & 1) fillWordStrip<1>(top, stride, rows, pattern);
}
