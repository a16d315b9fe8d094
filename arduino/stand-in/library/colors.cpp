#include "../board/board.h"
#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {

const Color defaultColorPalette[16] = {
    BLACK, DARKBLUE, PURPLE, GREEN,      BROWN,     DARKGRAY, GRAY, WHITE,
    RED,   ORANGE,   YELLOW, LIGHTGREEN, LIGHTBLUE, BLUE,     PINK, BEIGE,
};

Image::Pen Image::color, Image::bgcolor;
Color *Image::colorIndex = const_cast<Color *>(defaultColorPalette);

static Color lookUp(ColorIndex index) { return Image::colorIndex[(uint8_t)index]; }

inline Color Image::penFor(ColorIndex index) const {
  return isIndexed() ? (Color)(((int)index & 15) * 0x110) : lookUp(index);
}

inline __attribute__((always_inline)) Color Image::penFor(Color color) const {
  return isIndexed() ? penFor(rgb565ToIndex(color)) : color;
}

void Image::setColor(Color pen, Color background) {
  color.c = penFor(pen);
  bgcolor.c = penFor(background);
}

void Image::setColor(Color pen) {
  color.c = bgcolor.c = penFor(pen);
}

void Image::setColor(ColorIndex pen) { setColor(pen, pen); }
void Image::setColor(uint8_t penIndex) { setColor((ColorIndex)penIndex); }

void Image::setColor(ColorIndex pen, ColorIndex background) {
  color.c = penFor(pen);
  bgcolor.c = penFor(background);
}

void Image::setColor(uint8_t penIndex, uint8_t backgroundIndex) {
  setColor((ColorIndex)penIndex, (ColorIndex)backgroundIndex);
}

void Image::setColor(uint8_t red, uint8_t green, uint8_t blue) {
  setColor(packColor(red, green, blue));
}

Color Image::setTmpColor(Color pen) {
  board::spend<6>();
  Color previous = color.c;
  color.c = penFor(pen);
  return previous;
}

Color Image::setTmpColor(ColorIndex pen) {
  if (!isIndexed()) return setTmpColor(lookUp(pen));
  Color previous = color.c;
  color.c = penFor(pen);
  return previous;
}

void Image::setPalette(Color *colors) { colorIndex = colors; }
void Image::setPalette(const Color *colors) { colorIndex = const_cast<Color *>(colors); }
Color *Image::getPalette() { return colorIndex; }

void Image::fill() {
  uint16_t value = (uint16_t)color.c;
  int count = _width * _height;
  if (isIndexed()) memset(_buffer, color.i | color.iu, count / 2);
  else if (color.i == color.iu) memset(_buffer, value, 2 * count);
  else for (int i = 0; i < count; i++) _buffer[i] = value;
}

template <typename Paint>
static void fillWith(Image &image, Paint with) {
  Color pen = image.setTmpColor(with);
  image.fill();
  image.color.c = pen;
}

void Image::fill(Color with) { fillWith(*this, with); }
void Image::fill(ColorIndex with) { fillWith(*this, with); }

void Image::clear() { clear(BLACK); }

void Image::clear(ColorIndex with) {
  if (!isIndexed()) return clear(lookUp(with));
  static const uint8_t contrasting[] = {7, 10, 11, 9, 5, 4, 8, 0, 6, 3, 1, 2, 14, 15, 12, 13};
  fill(with);
  setColor(contrasting[(int)with]);
  clearTextVars();
}

void Image::clear(Color with) {
  if (isIndexed()) return clear(rgb565ToIndex(with));
  fill(with);
  setColor((Color)(uint16_t)~(uint16_t)with);
  clearTextVars();
}

Color Image::getPixelColor(int16_t x, int16_t y) {
  return isIndexed() ? colorIndex[getPixel(x, y)] : (Color)getPixel(x, y);
}

static int channelGap(Color first, Color second, int shift, int mask) {
  int gap = ((int)first >> shift & mask) - ((int)second >> shift & mask);
  return abs(gap);
}

ColorIndex Image::getPixelIndex(int16_t x, int16_t y) {
  return isIndexed() ? (ColorIndex)getPixel(x, y) : rgb565ToIndex((Color)getPixel(x, y));
}

ColorIndex Image::rgb565ToIndex(Color pixel) {
  for (int i = 0; i < 16; i++) {
    if (colorIndex[i] == pixel) return (ColorIndex)i;
  }
  int nearest = 0, leastGap = 1 << 16;
  for (int i = 0; i < 16; i++) {
    Color entry = colorIndex[i];
    int gap = 8 * channelGap(pixel, entry, 11, 31) + 4 * channelGap(pixel, entry, 5, 63) +
              8 * channelGap(pixel, entry, 0, 31);
    if (gap >= leastGap) continue;
    leastGap = gap;
    nearest = i;
  }
  return (ColorIndex)nearest;
}

}  // namespace Gamebuino_Meta
