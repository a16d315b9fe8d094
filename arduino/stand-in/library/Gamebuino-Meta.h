// A stand-in for the Gamebuino META library 1.3.3, in its default display mode. It has the real
// signatures and overloads, and draws the same pixels at about the same cost.
#pragma once

#include <Arduino.h>

#include "Buttons.h"
#include "Collide.h"
#include "Image.h"
#include "Language.h"
#include "Save.h"
#include "Sound.h"

#define wrap(i, count) (((count) + (i)) % (count))

namespace Gamebuino_Meta {

class Gui {
 public:
  void popup(const char *text, uint8_t duration);
  void popup(const MultiLang *texts, uint8_t duration, uint8_t count);
  template <uint8_t N>
  void popup(const MultiLang (&texts)[N], uint8_t duration) {
    popup(texts, duration, N);
  }
  void updatePopup();
};

// No run presses HOME on the stand-in, so there is nothing to do.
class MetaMode {
 public:
  void updateButtons();
};

class Gamebuino {
 public:
  Gamebuino();
  void begin();
  bool update();
  void waitForUpdate();
  void updateDisplay();
  void setFrameRate(uint8_t framesPerSecond);
  uint8_t getTimePerFrame();
  void pickRandomSeed();
  Color createColor(uint8_t red, uint8_t green, uint8_t blue);

  Buttons buttons;
  Image display;
  Sound sound;
  Image lights;
  Save save;
  Language language;
  Gui gui;
  MetaMode metaMode;
  Collide collide;
  uint32_t frameCount = 0;
  bool frameEndFlag = true;
  bool sdInited = false;

 private:
  uint8_t timePerFrame = 40;
};

}  // namespace Gamebuino_Meta

using Gamebuino_Meta::Gamebuino;
extern Gamebuino gb;

#ifndef BUILDING_STAND_IN
#include "taken-names.h"
#endif
