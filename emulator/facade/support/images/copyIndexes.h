// Two indexes onto a byte of an indexed image. When SPLIT, they lie in two bytes of the source.
template <bool SPLIT, bool KEYED, int DIRECTION>
struct IndexUnit {
  static const int TO = 1, FROM = DIRECTION, MOST = 4;
  const uint32_t key;
  explicit IndexUnit(uint32_t index) : key(index) {}

  __attribute__((always_inline)) void operator()(uint8_t* to, const uint8_t* from) const {
    const uint32_t high = from[SPLIT] >> 4, low = from[0] & 15;
    const bool isHighFirst = SPLIT == (DIRECTION < 0);
    const uint32_t first = isHighFirst ? high : low, second = isHighFirst ? low : high;
    if (!KEYED) *to = SPLIT ? from[0] << 4 | high : from[0];
    else if (first != key) *to = first << 4 | (second != key ? second : *to & 15);
    else if (second != key) *to = (*to & 0xf0) | second;
  }
};

// One column: `x` of the framebuffer's rows from `column` of the image's.
static void copyIndexColumn(const Block& block, uint8_t* to, uint32_t x, const uint8_t* from,
                            uint32_t column) {
  const uint32_t up = column & 1 ? 28 : 24, place = x & 1 ? 0 : 4, mask = 15 << place;
  const uint32_t key = block.key;
  to += x / 2, from += column / 2;
  for (int rows = block.rows;; to += block.toStride, from += block.fromStride) {
    const uint32_t index = uint32_t(*from) << up >> 28;
    if (index != key) *to = (*to & ~mask) | index << place;
    if (--rows == 0) return;
  }
}

// `row` and `to` are the first visible rows, and the image's `column` goes to `x`.
template <int DIRECTION>
static void copyIndexes(const Block& block, uint8_t* to, uint32_t x, const uint8_t* row, int column,
                        uint32_t count) {
  if (x & 1) copyIndexColumn(block, to, x, row, column), x++, column += DIRECTION, count--;
  if (count & 1) copyIndexColumn(block, to, x + count - 1, row, column + DIRECTION * int(count - 1));
  if ((count /= 2) == 0) return;
  const uint32_t lower = DIRECTION > 0 ? column : column - 1;
  const uint8_t* const from = row + lower / 2;
  to += x / 2;
  if (DIRECTION < 0 || block.key != Sprite::OPAQUE_KEY) {
    if (lower & 1) block.strips<IndexUnit<true, true, DIRECTION>>(to, from, count);
    else block.strips<IndexUnit<false, true, DIRECTION>>(to, from, count);
  } else {
    if (lower & 1) block.strips<IndexUnit<true, false, 1>>(to, from, count);
    else block.strips<IndexUnit<false, false, 1>>(to, from, count);
  }
}
