#include "Collide.h"

namespace Gamebuino_Meta {

static bool overlap(int start1, int size1, int start2, int size2) {
  return start1 < start2 + size2 && start2 < start1 + size1;
}

static int16_t magnitude(int16_t value) { return value < 0 ? -value : value; }

// The squares wrap at 32 bits, as on the console.
static bool closerThan(uint32_t dx, uint32_t dy, uint32_t distance) {
  return (int32_t)(dx * dx + dy * dy) < (int32_t)(distance * distance);
}

bool Collide::rectRect(int16_t x1, int16_t y1, int16_t w1, int16_t h1, int16_t x2, int16_t y2,
                       int16_t w2, int16_t h2) {
  return overlap(x1, w1, x2, w2) && overlap(y1, h1, y2, h2);
}

bool Collide::pointRect(int16_t px, int16_t py, uint16_t x, uint16_t y, uint16_t w, uint16_t h) {
  return overlap(px, 1, x, w) && overlap(py, 1, y, h);
}

bool Collide::circleCircle(int16_t x1, int16_t y1, int16_t r1, int16_t x2, int16_t y2, int16_t r2) {
  return closerThan(x1 - x2, y1 - y2, magnitude(r1) + magnitude(r2));
}

bool Collide::pointCircle(int16_t px, int16_t py, int16_t x, int16_t y, int16_t r) {
  return closerThan(px - x, py - y, r);
}

}  // namespace Gamebuino_Meta
