// The library's pop-up, with our font.
static void drawPopup() {
  const int framesLeft = popupState.framesLeft;
  if (framesLeft == 0) return;
  const int age = popupState.frames - framesLeft;
  const int rowsShown = framesLeft < 8 ? framesLeft : age < 8 ? age : 8;
  const int size = gb.display.fontSize;
  const int top = gb.display._height - rowsShown * size;
  gb.display.setColor(Color::brown);
  gb.display.fillRect(0, top, gb.display._width, size);
  gb.display.setColor(Color::darkgray);
  gb.display.fillRect(0, top + size, gb.display._width, 7 * size);
  gb.display.setColor(Color::white);
  printAt(1, top + 2 * size, popupState.text);
  popupState.framesLeft--;
}
