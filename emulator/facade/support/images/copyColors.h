// RGB565 pixels onto an RGB565 image.
template <typename Pixels, bool KEYED, int DIRECTION>
struct ColorUnit {
  static const int TO = sizeof(Pixels), FROM = DIRECTION * TO, MOST = 16 / TO;
  const uint32_t key;
  explicit ColorUnit(uint32_t color) : key(color) {}

  __attribute__((always_inline)) void operator()(uint8_t* to, const uint8_t* from) const {
    typedef Pixels __attribute__((may_alias)) Value;
    const uint32_t value = *reinterpret_cast<const Value*>(from);
    if (!KEYED || value != key) *reinterpret_cast<Value*>(to) = value;
  }
};

template <int DIRECTION>
__attribute__((always_inline)) inline void copyColors(const Block& block, uint8_t* to,
                                                      const uint8_t* from, uint32_t count) {
  if (DIRECTION < 0 || block.key != Sprite::OPAQUE_KEY) {
    return block.strips<ColorUnit<uint16_t, true, DIRECTION>>(to, from, count);
  }
  if ((uintptr_t(to) | uintptr_t(from) | block.fromStride | 2 * count) & 2) {
    return block.strips<ColorUnit<uint16_t, false, 1>>(to, from, count);
  }
  block.strips<ColorUnit<uint32_t, false, 1>>(to, from, count / 2);
}
