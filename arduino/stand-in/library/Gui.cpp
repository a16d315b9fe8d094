#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {

static const int SLIDE_FRAMES = 8;
static const char *shownText;
static uint8_t lifetime, age;

void Gui::popup(const char *text, uint8_t duration) {
  shownText = text;
  lifetime = duration + 2 * SLIDE_FRAMES;
  age = 0;
}

void Gui::popup(const MultiLang *texts, uint8_t duration, uint8_t count) {
  popup(Language::get(texts, count), duration);
}

void Gui::updatePopup() {
  int remaining = lifetime - age;
  if (remaining == 0) return;
  int shownRows = remaining < SLIDE_FRAMES ? remaining : min(age, SLIDE_FRAMES);
  Image &screen = gb.display;
  int size = screen.fontSize;
  int top = screen.height() - SLIDE_FRAMES * size + (uint8_t)((SLIDE_FRAMES - shownRows) * size);
  screen.setColor(BROWN);
  screen.fillRect(0, top, screen.width(), size);
  screen.setColor(DARKGRAY);
  screen.fillRect(0, top + size, screen.width(), 7 * size);
  screen.setColor(WHITE);
  screen.print(1, top + 2 * size, shownText);
  age++;
}

}  // namespace Gamebuino_Meta
