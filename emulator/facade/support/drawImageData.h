template <typename Element, typename... Sizes>
inline void drawImageData(Image& target, int16_t x, int16_t y, const Element* data,
                          Sizes... sizes) {
  Image image(data);
  target.setColor(Color::white);  // The constructor means to, but reads a field before setting it.
  target.drawImage(x, y, image, sizes...);
  image._buffer = nullptr;  // Or the destructor would free data that lies in RAM.
}
