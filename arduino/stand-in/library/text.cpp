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

void Image::drawChar(int16_t x, int16_t y, unsigned char character, uint8_t size) {
  if (x >= _width || y >= _height) return;
  if (x + fontWidth * size <= 0 || y + fontHeight * size <= 0) return;
  int columns = fontWidth - 1;
  const uint8_t *glyph = font + columns * (character < 128 ? character : character - 32);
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
