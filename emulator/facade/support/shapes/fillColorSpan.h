// The two ends, then the whole words between them, by a jump into a row of stores.
__attribute__((always_inline)) inline void fillColorSpan(uint8_t* row, uint32_t first, uint32_t last,
                                                         uint32_t pattern) {
  typedef uint16_t __attribute__((may_alias)) Pixel;
  reinterpret_cast<Pixel*>(row)[first] = reinterpret_cast<Pixel*>(row)[last] = pattern;
  const uint32_t start = (first + 1) / 2;
  Word* to = reinterpret_cast<Word*>(row) + start;
  for (uint32_t words = (last + 1) / 2 - start;; words -= 12, to += 12) {
    switch (words) {
      default: to[11] = pattern;  // fall through
      case 11: to[10] = pattern;  // fall through
      case 10: to[9] = pattern;  // fall through
      case 9: to[8] = pattern;  // fall through
      case 8: to[7] = pattern;  // fall through
      case 7: to[6] = pattern;  // fall through
      case 6: to[5] = pattern;  // fall through
      case 5: to[4] = pattern;  // fall through
      case 4: to[3] = pattern;  // fall through
      case 3: to[2] = pattern;  // fall through
      case 2: to[1] = pattern;  // fall through
      case 1: to[0] = pattern;  // fall through
      case 0: if (words <= 12) return;
    }
  }
}
