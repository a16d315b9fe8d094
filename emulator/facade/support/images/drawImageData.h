// For a table, the library constructs an image, which resets the pen and the text.
template <typename Draw, typename Element, typename... Sizes>
inline void drawImageData(Draw draw, Image& on, int16_t x, int16_t y, const Element* data,
                          Sizes... sizes) {
  Sprite image;
  image.init(data);
  on.setColor(Color::white);
  on.clearTextVars();
  draw(on, x, y, image, sizes...);
}
