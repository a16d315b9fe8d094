// The library's pop-up, with our font.
static void drawPopup() {
  const int framesLeft = popupState.framesLeft;
  if (framesLeft == 0) return;
  const int age = popupState.frames - framesLeft;
  const int rowsShown = framesLeft < 8 ? framesLeft : age < 8 ? age : 8;
  const int size = gb.display.fontSize;
  const int top = gb.display._height - rowsShown * size;
  fillBox(gb.display, 0, top, gb.display._width, size, inkOf(gb.display, Color::brown));
  fillBox(gb.display, 0, top + size, gb.display._width, 7 * size, inkOf(gb.display, Color::darkgray));
  gb.display.setColor(Color::white);
  printAt(1, top + 2 * size, popupState.text);
  popupState.framesLeft--;
}
