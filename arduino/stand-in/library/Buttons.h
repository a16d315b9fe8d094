#pragma once

#include <stdint.h>

namespace Gamebuino_Meta {

const uint8_t NUM_BTN = 8;

enum class Button : uint8_t { down, left, right, up, a, b, menu, home };

class Buttons {
 public:
  void update();
  bool pressed(Button button);
  bool released(Button button);
  bool held(Button button, uint16_t time);
  bool repeat(Button button, uint16_t period);
  uint16_t timeHeld(Button button);

  // For each button: 0 when idle, the frames that it has been down, or 0xFFFF when just released.
  uint16_t states[NUM_BTN] = {};
};

}  // namespace Gamebuino_Meta

using Gamebuino_Meta::Button;
const Button BUTTON_DOWN = Button::down;
const Button BUTTON_LEFT = Button::left;
const Button BUTTON_RIGHT = Button::right;
const Button BUTTON_UP = Button::up;
const Button BUTTON_A = Button::a;
const Button BUTTON_B = Button::b;
const Button BUTTON_MENU = Button::menu;
const Button BUTTON_HOME = Button::home;
