template <typename IndexAt>
static void stretchIndexedRow(uint8_t* to, int start, int count, const Sprite& image,
                              const Stretch& across, IndexAt indexAt, const uint16_t* colors) {
  const uint32_t key = image.key;
  if (image.hasIndexes) {
    across.run(start, count, [=](int place, int x) {
      const uint32_t index = indexAt(x);
      if (index != key) paintIndex(to, place, index * 0x110);
    });
  } else if (image.followsPalette) {
    PaletteMatcher matcher;
    across.run(start, count, [=, &matcher](int place, int x) {
      if (colors[x] != key) paintIndex(to, place, matcher.inkFor(colors[x]));
    });
  }
}
