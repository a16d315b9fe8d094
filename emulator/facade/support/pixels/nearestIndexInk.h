// The search is slow, so its last answer is kept. Only the default palette cannot change under it.
static struct {
  Color color;
  uint16_t ink;
} lastNearest;

__attribute__((noinline)) static uint32_t searchPalette(Color color) {
  const uint16_t ink = uint32_t(Image::rgb565ToIndex(color)) * 0x110;
  if (Image::colorIndex == Gamebuino_Meta::defaultColorPalette) lastNearest = {color, ink};
  return ink;
}

__attribute__((always_inline)) inline uint32_t nearestIndexInk(Color color) {
  const bool isKnown =
      color == lastNearest.color && Image::colorIndex == Gamebuino_Meta::defaultColorPalette;
  return isKnown ? lastNearest.ink : searchPalette(color);
}
