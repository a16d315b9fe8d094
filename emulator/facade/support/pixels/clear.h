template <typename Paint = Color>
static void clear(Image& on, Paint color = Color::black) {
  const uint32_t ink = inkOf(on, color);
  paintAll(on, ink);
  uint32_t pen = ink ^ 0xffff;
  if (isIndexed(on)) pen = contrastingIndexInk(ink);  //! with: initDisplay
  Image::color.c = Image::bgcolor.c = Color(pen);
  on.clearTextVars();
}
