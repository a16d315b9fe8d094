// Of a byte of indexes, the first pixel (HALVES 1), the second (2) or both (3) onto an RGB565 image.
template <int HALVES, bool KEYED, int DIRECTION>
struct LookUpUnit {
  static const int TO = 4, FROM = DIRECTION, MOST = 4;
  const uint32_t key;
  const Color* const palette = Image::colorIndex;
  __attribute__((always_inline)) LookUpUnit(uint32_t color) : key(color) {}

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

// Both pixels of a byte with one look-up, while the palette is the default.
template <bool KEYED, int DIRECTION, bool ALIGNED = false>
struct DefaultPairUnit {
  static const int TO = 4, FROM = DIRECTION, MOST = 4;
  const uint32_t key;

  __attribute__((always_inline)) void operator()(uint8_t* to, const uint8_t* from) const {
    const uint32_t colors = DefaultPairs<>::colors[*from];
    if (ALIGNED) return void(*reinterpret_cast<Word*>(to) = colors);
    uint16_t* const pixels = reinterpret_cast<uint16_t*>(to);
    if (!KEYED || uint16_t(colors) != key) pixels[DIRECTION < 0] = colors;
    if (!KEYED || colors >> 16 != key) pixels[DIRECTION > 0] = colors >> 16;
  }
};

// Indexes onto an RGB565 image.
template <bool KEYED, int DIRECTION>
__attribute__((optimize("O2"))) static void lookUpIndexes(Block& block, uint8_t* to,
                                                          const uint8_t* row, uint32_t count) {
  if (KEYED) block.key = keyColor(block.key);
  const int LEADING = DIRECTION > 0 ? 1 : 2, TRAILING = 3 - LEADING;
  const uint8_t* from = row + (block.column >> 1);
  if ((block.column & 1) == (DIRECTION > 0)) {
    block.strip<LookUpUnit<TRAILING, true, 1>, 1>(to, from);
    to += 2, from += DIRECTION, count--;
  }
  if (count & 1) {
    block.strip<LookUpUnit<LEADING, true, 1>, 1>(to + 2 * (count - 1),
                                                 from + DIRECTION * int(count / 2));
  }
  if (Image::colorIndex != Gamebuino_Meta::defaultColorPalette) {
    block.strips<LookUpUnit<3, KEYED, DIRECTION>>(to, from, count / 2);
  } else if (KEYED || (uintptr_t(to) & 2)) {
    block.strips<DefaultPairUnit<KEYED, DIRECTION>>(to, from, count / 2);
  } else {
    block.strips<DefaultPairUnit<false, 1, true>>(to, from, count / 2);
  }
}
