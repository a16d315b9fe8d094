// The search is slow, so its last answer is kept. Only the default palette cannot change under it.
static struct {
  Color color;
  uint16_t ink;
} lastNearest;

__attribute__((noinline)) static uint32_t searchPalette(Color color) {
  const Color* const palette = Image::colorIndex;
  if (palette != Gamebuino_Meta::defaultColorPalette)
    return uint32_t(Image::rgb565ToIndex(color)) * 0x110;
  // A perfect hash of the sixteen named colours, which spares them the search.
  static const uint8_t indexes[] = {0, 14, 8, 10, 15, 9, 6, 12, 1, 13, 3, 11, 4, 5, 7, 2};
  uint32_t index = indexes[uint32_t(color) * 0x2dd811fdu >> 28];
  if (palette[index] != color) index = uint32_t(Image::rgb565ToIndex(color));
  lastNearest = {color, uint16_t(index * 0x110)};
  return lastNearest.ink;
}

__attribute__((always_inline)) inline uint32_t nearestIndexInk(Color color) {
  const bool isKnown =
      color == lastNearest.color && Image::colorIndex == Gamebuino_Meta::defaultColorPalette;
  return isKnown ? lastNearest.ink : searchPalette(color);
}
