// Of a byte of indexes, the first pixel (HALVES 1), the second (2) or both (3) onto an RGB565 image.
template <int HALVES, bool KEYED, int DIRECTION>
struct LookUpUnit {
  static const int TO = 4, FROM = DIRECTION, MOST = 4;
  const uint32_t key;
  const Color* const palette = Image::colorIndex;
  explicit LookUpUnit(uint32_t color) : key(color) {}

  __attribute__((always_inline)) void put(uint8_t* to, uint32_t index) const {
    const uint32_t color = uint16_t(palette[index]);
    if (!KEYED || color != key) *reinterpret_cast<uint16_t*>(to) = color;
  }

  __attribute__((always_inline)) void operator()(uint8_t* to, const uint8_t* from) const {
    const uint32_t pair = *from;
    if (HALVES & 1) put(to + (HALVES == 3 && DIRECTION < 0 ? 2 : 0), pair >> 4);
    if (HALVES & 2) put(to + (HALVES == 3 && DIRECTION > 0 ? 2 : 0), pair & 15);
  }
};

// `row` is the image's first visible row, and `column` its pixel that goes to `to`.
template <int DIRECTION>
__attribute__((always_inline)) inline void lookUpIndexes(const Block& block, uint8_t* to,
                                                         const uint8_t* row, uint32_t column,
                                                         uint32_t count) {
  const int LEADING = DIRECTION > 0 ? 1 : 2, TRAILING = 3 - LEADING;
  const uint8_t* from = row + column / 2;
  if ((column & 1) == (DIRECTION > 0)) {
    block.strip<LookUpUnit<TRAILING, true, 1>, 1>(to, from);
    to += 2, from += DIRECTION, count--;
  }
  if (count & 1) {
    block.strip<LookUpUnit<LEADING, true, 1>, 1>(to + 2 * (count - 1), from + DIRECTION * int(count / 2));
  }
  if (DIRECTION < 0 || block.key != Sprite::OPAQUE_KEY) {
    block.strips<LookUpUnit<3, true, DIRECTION>>(to, from, count / 2);
  } else {
    block.strips<LookUpUnit<3, false, 1>>(to, from, count / 2);
  }
}
