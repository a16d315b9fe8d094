#include "Buttons.h"

#include "../board/board.h"

namespace Gamebuino_Meta {

static const uint16_t JUST_RELEASED = 0xFFFF;

void Buttons::update() {
  uint8_t down = board::readButtons();
  for (uint16_t &state : states) {
    bool wasDown = state != 0 && state != JUST_RELEASED;
    if (!(down & 1)) state = wasDown ? JUST_RELEASED : 0;
    else if (!wasDown) state = 1;
    else if (state + 1 < JUST_RELEASED) state++;
    down >>= 1;
  }
}

uint16_t Buttons::timeHeld(Button button) {
  uint16_t state = states[(int)button];
  return state == JUST_RELEASED ? 0 : state;
}

bool Buttons::pressed(Button button) { return states[(int)button] == 1; }
bool Buttons::released(Button button) { return states[(int)button] == JUST_RELEASED; }
bool Buttons::held(Button button, uint16_t time) { return states[(int)button] - 1 == time; }

bool Buttons::repeat(Button button, uint16_t period) {
  uint16_t frames = timeHeld(button);
  return period <= 1 ? frames > 0 : frames % period == 1;
}

}  // namespace Gamebuino_Meta
