#include "Gamebuino-Meta.h"

#include "../board/board.h"

static uint16_t screenPixels[80 * 64] __attribute__((aligned(4)));
static uint16_t lightPixels[2 * 4] __attribute__((aligned(4)));
static uint32_t clockMillis;

Gamebuino gb;

uint32_t millis() { return clockMillis; }

namespace Gamebuino_Meta {

void MetaMode::updateButtons() { board::spend<60>(); }

Gamebuino::Gamebuino()
    : display(Image::Canvas{80, 64, screenPixels}), lights(Image::Canvas{2, 4, lightPixels}) {}

void Gamebuino::begin() {
  buttons.update();
  sdInited = board::card().inserted;
  save = Save();
  language.setCurrentLang(LANG_EN);
  sound.setVolume(6);
  if (buttons.repeat(BUTTON_B, 0)) sound.mute();
  board::applySettings();
  pickRandomSeed();
  display.clear();
}

// Calls alternate: one ends the running frame, and the next begins another.
__attribute__((noinline)) bool Gamebuino::update() {
  if (frameEndFlag) {
    clockMillis += timePerFrame + 1;
    frameCount++;
    buttons.update();
  } else {
    gui.updatePopup();
    sound.update();
    updateDisplay();
  }
  frameEndFlag = !frameEndFlag;
  return !frameEndFlag;
}

void Gamebuino::waitForUpdate() {
  while (!update()) continue;
}

void Gamebuino::updateDisplay() {
  board::showFrame(display._buffer, lights._buffer);
}

void Gamebuino::setFrameRate(uint8_t framesPerSecond) { timePerFrame = 1000 / framesPerSecond; }

uint8_t Gamebuino::getTimePerFrame() { return timePerFrame; }

// A console seeds from noise, which no run may depend on, so any constant serves.
void Gamebuino::pickRandomSeed() { randomSeed(0x5eed); }

Color Gamebuino::createColor(uint8_t red, uint8_t green, uint8_t blue) {
  return packColor(red, green, blue);
}

}  // namespace Gamebuino_Meta
