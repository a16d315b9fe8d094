// On an RGB565 image the library compares colours, not indexes, and takes the colour 1 for none.
__attribute__((always_inline)) inline uint32_t keyColor(uint32_t keyIndex) {
  if (keyIndex == Block::NO_KEY) return keyIndex;
  const uint32_t color = uint16_t(Image::colorIndex[keyIndex]);
  return color == 1 ? Block::NO_KEY : color;
}
