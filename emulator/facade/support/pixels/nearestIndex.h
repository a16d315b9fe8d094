// The search is slow, so its last answer is kept. Only the default palette cannot change under it.
static uint32_t nearestIndex(Color color) {
  static struct {
    Color color;
    ColorIndex nearest;
  } last;
  if (Image::colorIndex != Gamebuino_Meta::defaultColorPalette) {
    return uint32_t(Image::rgb565ToIndex(color));
  }
  if (color != last.color) last = {color, Image::rgb565ToIndex(color)};
  return uint32_t(last.nearest);
}
