// Draws `count` pixels of a scaled image's row, from the pixel at y * width + x on.
static void stretchRow(const Image& on, int start, int count, const Sprite& image, int row,
                       const Stretch& across) {
  const uint8_t* const pairs = image.pixels + row * image.rowBytes;
  const auto indexAt = [=](int x) __attribute__((always_inline)) {
    return uint32_t(x & 1 ? pairs[x >> 1] & 15 : pairs[x >> 1] >> 4);
  };
  const uint16_t* const colors = reinterpret_cast<const uint16_t*>(pairs);
  //! with: initDisplay
  if (isIndexed(on)) {
    return stretchIndexedRow(bytesOf(on), start, count, image, across, indexAt, colors);
  }
  //! end
  uint16_t* const to = on._buffer;
  const uint32_t key = image.hasIndexes ? keyColor(image.key) : image.key;
  const Color* const palette = Image::colorIndex;
  if (image.hasIndexes) {
    across.run(start, count, [=](int place, int x) {
      const uint32_t color = uint16_t(palette[indexAt(x)]);
      if (color != key) to[place] = color;
    });
  } else {
    across.run(start, count, [=](int place, int x) {
      if (colors[x] != key) to[place] = colors[x];
    });
  }
}
