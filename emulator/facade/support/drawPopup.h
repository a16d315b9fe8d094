// The library's pop-up, with our font.
static void drawPopup() {
  const int framesLeft = popupState.framesLeft;
  if (framesLeft == 0) return;
  const int age = popupState.frames - framesLeft;
  const int rowsShown = framesLeft < 8 ? framesLeft : age < 8 ? age : 8;
  const int size = gb.display.fontSize;
  const int top = 64 - rowsShown * size;
  fillBox(0, top, 80, size, Color::brown);
  fillBox(0, top + size, 80, 7 * size, Color::darkgray);
  gb.display.setColor(Color::white);
  printAt(1, top + 2 * size, popupState.text);
  popupState.framesLeft--;
}
