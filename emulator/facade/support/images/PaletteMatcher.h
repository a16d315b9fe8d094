// Finds colours in the palette, and remembers where by a hash.
struct PaletteMatcher {
  uint8_t guesses[32] = {};

  __attribute__((always_inline)) uint32_t inkFor(uint32_t color) {
    uint8_t& guess = guesses[color * 0x9e3779b1 >> 27];
    if (Image::colorIndex[guess] != Color(color)) guess = uint8_t(Image::rgb565ToIndex(Color(color)));
    return guess * 0x110;
  }
};
