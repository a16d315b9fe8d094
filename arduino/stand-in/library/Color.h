#pragma once

#include <stdint.h>

namespace Gamebuino_Meta {

enum class Color : uint16_t {
  black = 0x0000,
  darkblue = 0x0210,
  purple = 0x9008,
  green = 0x044A,
  brown = 0xCC68,
  darkgray = 0x5268,
  gray = 0xACD0,
  white = 0xFFFF,
  red = 0xD8E4,
  orange = 0xFD42,
  yellow = 0xF720,
  lightgreen = 0x8668,
  lightblue = 0x7DDF,
  blue = 0x4439,
  pink = 0xCA30,
  beige = 0xFEB2,
};

enum class ColorIndex : uint8_t {
  black,
  darkblue,
  purple,
  green,
  brown,
  darkgray,
  gray,
  white,
  red,
  orange,
  yellow,
  lightgreen,
  lightblue,
  blue,
  pink,
  beige,
};

enum class ColorMode : uint8_t { rgb565, index };

extern const Color defaultColorPalette[];

inline Color packColor(uint8_t red, uint8_t green, uint8_t blue) {
  return (Color)(red >> 3 << 11 | green >> 2 << 5 | blue >> 3);
}

}  // namespace Gamebuino_Meta

using Gamebuino_Meta::Color;
using Gamebuino_Meta::ColorIndex;
using Gamebuino_Meta::ColorMode;

const Color BLACK = Color::black;
const Color DARKBLUE = Color::darkblue;
const Color PURPLE = Color::purple;
const Color GREEN = Color::green;
const Color BROWN = Color::brown;
const Color DARKGRAY = Color::darkgray;
const Color GRAY = Color::gray;
const Color WHITE = Color::white;
const Color RED = Color::red;
const Color ORANGE = Color::orange;
const Color YELLOW = Color::yellow;
const Color LIGHTGREEN = Color::lightgreen;
const Color LIGHTBLUE = Color::lightblue;
const Color BLUE = Color::blue;
const Color PINK = Color::pink;
const Color BEIGE = Color::beige;

const ColorIndex INDEX_BLACK = ColorIndex::black;
const ColorIndex INDEX_DARKBLUE = ColorIndex::darkblue;
const ColorIndex INDEX_PURPLE = ColorIndex::purple;
const ColorIndex INDEX_GREEN = ColorIndex::green;
const ColorIndex INDEX_BROWN = ColorIndex::brown;
const ColorIndex INDEX_DARKGRAY = ColorIndex::darkgray;
const ColorIndex INDEX_GRAY = ColorIndex::gray;
const ColorIndex INDEX_WHITE = ColorIndex::white;
const ColorIndex INDEX_RED = ColorIndex::red;
const ColorIndex INDEX_ORANGE = ColorIndex::orange;
const ColorIndex INDEX_YELLOW = ColorIndex::yellow;
const ColorIndex INDEX_LIGHTGREEN = ColorIndex::lightgreen;
const ColorIndex INDEX_LIGHTBLUE = ColorIndex::lightblue;
const ColorIndex INDEX_BLUE = ColorIndex::blue;
const ColorIndex INDEX_PINK = ColorIndex::pink;
const ColorIndex INDEX_BEIGE = ColorIndex::beige;
