// Eight pixels of each of some rows of an indexed image. They may start anywhere, so they lie in two
// words. A source gives them as one word with the first pixel at the top, which a rotation and a
// byte swap line up with both.
struct IndexStrip {
  uint8_t* to;
  const uint8_t* from;
  int rows, toStride, fromStride;
  uint32_t rotation, masks[2];

  // The first pixel goes to `x` of `row`, but only the columns from `left` up to `end` are drawn.
  __attribute__((always_inline)) void aim(uint8_t* row, int x, int left, int end) {
    const int word = min(max(x, left) >> 3, (toStride >> 2) - 2);
    const int first = max(x, left) - 8 * word, past = min(x + 8, end) - 8 * word;
    to = row + 4 * word;
    rotation = 4 * (x & 7);
    masks[0] = indexesFrom[min(first, 8)] & ~indexesFrom[min(past, 8)];
    masks[1] = indexesFrom[max(first - 8, 0)] & ~indexesFrom[max(past - 8, 0)];
  }

  __attribute__((always_inline)) uint32_t linedUp(uint32_t pixels) const {
    return __builtin_bswap32(pixels >> rotation | pixels << (-rotation & 31));
  }

  // `read` sets the pixels of a row, lined up, and gives the bits of those that are not transparent.
  template <typename Read>
  __attribute__((always_inline)) void draw(const Read& read) const {
    uint8_t* row = to;
    const uint8_t* source = from;
    const uint8_t* const end = row + rows * toStride;
    do {
      uint32_t pixels;
      const uint32_t shown = read(source, pixels);
      Word* const words = reinterpret_cast<Word*>(row);
      words[0] ^= (words[0] ^ pixels) & shown & masks[0];
      words[1] ^= (words[1] ^ pixels) & shown & masks[1];
      source += fromStride;
    } while ((row += toStride) != end);
  }
};
