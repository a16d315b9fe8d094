#include "Gamebuino-Meta.h"

// Bar codes, not letters: text drawn without the game's own font cannot match by accident.
#define GLYPH(code) 0x11, (code) & 0x1F, (code) >> 5 | 0x10
#define GLYPHS_4(code) GLYPH(code), GLYPH(code + 1), GLYPH(code + 2), GLYPH(code + 3)
#define GLYPHS_16(code) GLYPHS_4(code), GLYPHS_4(code + 4), GLYPHS_4(code + 8), GLYPHS_4(code + 12)
#define GLYPHS_64(code) \
  GLYPHS_16(code), GLYPHS_16(code + 16), GLYPHS_16(code + 32), GLYPHS_16(code + 48)
static const uint8_t builtInFont[] = {
    3, 5, GLYPHS_64(0), GLYPHS_64(64), GLYPHS_64(128), GLYPHS_64(192),
};

namespace Gamebuino_Meta {

int16_t Image::cursorX, Image::cursorY;
uint8_t *Image::font;
uint8_t Image::fontSize, Image::fontWidth, Image::fontHeight;
bool Image::textWrap;

void Image::clearTextVars() {
  setCursor(0, 0);
  setFont(builtInFont);
  setFontSize(1);
  setTextWrap(true);
}

void Image::setFont(const uint8_t *data) {
  fontWidth = data[0] + 1;
  fontHeight = data[1] + 1;
  font = const_cast<uint8_t *>(data + 2);
}

void Image::setCursor(int16_t x, int16_t y) { cursorX = x, cursorY = y; }
void Image::setCursorX(int16_t x) { cursorX = x; }
void Image::setCursorY(int16_t y) { cursorY = y; }
int16_t Image::getCursorX() const { return cursorX; }
int16_t Image::getCursorY() const { return cursorY; }
void Image::setFontSize(uint8_t size) { fontSize = max(size, 1); }
void Image::setTextWrap(bool wraps) { textWrap = wraps; }
uint8_t Image::getFontWidth() const { return fontWidth; }
uint8_t Image::getFontHeight() const { return fontHeight; }

size_t Image::write(uint8_t character) {
  int cellWidth = fontWidth * fontSize, cellHeight = fontHeight * fontSize;
  if (character == '\n') {
    setCursor(0, cursorY + cellHeight);
    if (textWrap && cursorY + cellHeight >= _height) cursorY = 0;
  } else if (character != '\r') {
    if (textWrap && cursorX + cellWidth > _width) setCursor(0, cursorY + cellHeight);
    drawChar(cursorX, cursorY, character, fontSize);
    cursorX += cellWidth;
  }
  return 1;
}

// Works in whole bytes, so at an odd x a dot's lower neighbours become copies of its upper ones.
void Image::drawDoubledChar(int x, int y, const uint8_t *glyph) {
  bool isOdd = x & 1;
  bool isOpaque = isOdd ? color.i != bgcolor.i : (color.i | color.iu) != (bgcolor.i | bgcolor.iu);
  for (int column = 0; column < fontWidth; column++) {
    unsigned dots = column < fontWidth - 1 ? glyph[column] : 0;
    for (int row = 0; row < fontHeight; row++, dots >>= 1) {
      if (!(dots & 1) && !isOpaque) continue;
      const Pen &pen = dots & 1 ? color : bgcolor;
      uint8_t *upper = (uint8_t *)_buffer + (y + 2 * row) * (_width / 2) + x / 2 + column;
      upper[0] = isOdd ? (upper[0] & 0xF0) | pen.i : pen.i | pen.iu;
      if (isOdd) upper[1] = (upper[1] & 0x0F) | pen.iu;
      memcpy(upper + _width / 2, upper, 1 + isOdd);
    }
  }
}

void Image::drawChar(int16_t x, int16_t y, unsigned char character, uint8_t size) {
  if (x >= _width || y >= _height) return;
  if (x + fontWidth * size <= 0 || y + fontHeight * size <= 0) return;
  int columns = fontWidth - 1;
  const uint8_t *glyph = font + columns * (character < 128 ? character : character - 32);
  bool isInside = min(x, y) >= 0 && x + 2 * fontWidth < _width && y + 2 * fontHeight < _height;
  if (isIndexed() && size == 2 && isInside) return drawDoubledChar(x, y, glyph);
  Color pen = color.c;
  for (int column = 0; column < fontWidth; column++) {
    unsigned dots = column < columns ? glyph[column] : 0;
    for (int row = 0; row < fontHeight; row++, dots >>= 1) {
      if (!(dots & 1) && bgcolor.c == pen) continue;
      color.c = dots & 1 ? pen : bgcolor.c;
      if (size == 1) drawPixel(x + column, y + row);
      else fillRect(x + column * size, y + row * size, size, size);
    }
  }
  color.c = pen;
}

}  // namespace Gamebuino_Meta
