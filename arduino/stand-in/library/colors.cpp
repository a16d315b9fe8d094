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

void Image::setColor(Color pen, Color background) {
  board::spend<12>();
  color.c = pen;
  bgcolor.c = background;
}

void Image::setColor(Color pen) { setColor(pen, pen); }
void Image::setColor(ColorIndex pen) { setColor(lookUp(pen)); }
void Image::setColor(uint8_t penIndex) { setColor((ColorIndex)penIndex); }

void Image::setColor(ColorIndex pen, ColorIndex background) {
  setColor(lookUp(pen), lookUp(background));
}

void Image::setColor(uint8_t penIndex, uint8_t backgroundIndex) {
  setColor((ColorIndex)penIndex, (ColorIndex)backgroundIndex);
}

void Image::setColor(uint8_t red, uint8_t green, uint8_t blue) {
  setColor(packColor(red, green, blue));
}

Color Image::setTmpColor(Color pen) {
  board::spend<15>();
  Color previous = color.c;
  color.c = pen;
  return previous;
}

void Image::setPalette(Color *colors) { colorIndex = colors; }
void Image::setPalette(const Color *colors) { colorIndex = const_cast<Color *>(colors); }
Color *Image::getPalette() { return colorIndex; }

void Image::fill() { fill(color.c); }
void Image::fill(ColorIndex with) { fill(lookUp(with)); }

void Image::fill(Color with) {
  uint16_t value = (uint16_t)with;
  int count = _width * _height;
  if (value >> 8 == (value & 0xFF)) memset(_buffer, value, 2 * count);
  else for (int i = 0; i < count; i++) _buffer[i] = value;
}

void Image::clear() { clear(BLACK); }
void Image::clear(ColorIndex with) { clear(lookUp(with)); }

void Image::clear(Color with) {
  fill(with);
  setColor((Color)(uint16_t)~(uint16_t)with);
  clearTextVars();
}

Color Image::getPixelColor(int16_t x, int16_t y) { return (Color)getPixel(x, y); }

static int channelGap(Color first, Color second, int shift, int mask) {
  int gap = ((int)first >> shift & mask) - ((int)second >> shift & mask);
  return abs(gap);
}

ColorIndex Image::getPixelIndex(int16_t x, int16_t y) {
  Color pixel = getPixelColor(x, y);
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
