static void drawIndexedGlyph(const uint8_t* columns) {
  Image& display = gb.display;
  uint8_t* const font = display.font;
  display.font = const_cast<uint8_t*>(columns);
  display.drawChar(display.cursorX, display.cursorY, 0, display.fontSize);
  display.font = font;
}
