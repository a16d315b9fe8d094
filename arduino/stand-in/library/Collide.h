#pragma once

#include <stdint.h>

namespace Gamebuino_Meta {

class Collide {
 public:
  bool rectRect(int16_t x1, int16_t y1, int16_t w1, int16_t h1, int16_t x2, int16_t y2, int16_t w2,
                int16_t h2);
  bool pointRect(int16_t px, int16_t py, uint16_t x, uint16_t y, uint16_t w, uint16_t h);
  bool circleCircle(int16_t x1, int16_t y1, int16_t r1, int16_t x2, int16_t y2, int16_t r2);
  bool pointCircle(int16_t px, int16_t py, int16_t x, int16_t y, int16_t r);
};

}  // namespace Gamebuino_Meta
