// Moves the cursor as the library does.
static void printCharacter(uint32_t code) {
  if (code == '\r') return;
  Image& display = gb.display;
  const int advance = display.fontWidth * display.fontSize;
  const int lineHeight = display.fontHeight * display.fontSize;
  if (code == '\n' || (display.textWrap && display.cursorX + advance > display._width)) {
    display.cursorX = 0;
    display.cursorY += lineHeight;
  }
  if (code != '\n') {
    drawGlyph(findGlyph(code));
    display.cursorX += advance;
  } else if (display.textWrap && display.cursorY + lineHeight >= display._height) {
    display.cursorY = 0;
  }
}
