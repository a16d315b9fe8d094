__attribute__((always_inline)) inline bool isIndexed(const Image& image) {
  return image.colorMode == ::ColorMode::index;
}
