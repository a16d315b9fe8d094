#include "../board/board.h"
#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {

void Image::_drawPixel(int16_t x, int16_t y) {
  if (x < 0 || x >= _width || y < 0 || y >= _height) return;
  board::spend<6>();
  int place = y * _width + x;
  if (!isIndexed()) return void(_buffer[place] = (uint16_t)color.c);
  board::spend<12>();
  uint8_t &pair = ((uint8_t *)_buffer)[place >> 1];
  pair = x & 1 ? (pair & 0xF0) | color.i : (pair & 0x0F) | color.iu;
}

__attribute__((noinline)) void Image::drawPixel(int16_t x, int16_t y) { _drawPixel(x, y); }

void Image::drawPixel(int16_t x, int16_t y, Color with) {
  Color pen = setTmpColor(with);
  drawPixel(x, y);
  color.c = pen;
}

void Image::drawPixel(int16_t x, int16_t y, ColorIndex with) {
  Color pen = setTmpColor(with);
  drawPixel(x, y);
  color.c = pen;
}

void Image::drawFastHLine(int16_t x, int16_t y, int16_t w) {
  if (y < 0 || y >= _height || x >= _width || x + w <= 0) return;
  if (isIndexed()) return drawLine(x, y, x + w - 1, y);
  int first = w < 0 ? x + w + 1 : x, end = w < 0 ? x + 1 : x + w;
  if (w == 0) first = x - 1, end = x + (x & 1);
  first = max(first, 0);
  end = min(end, _width);
  // Two pixels at a time, between the two ends.
  typedef uint32_t __attribute__((may_alias)) Pair;
  uint16_t *row = _buffer + y * _width, pen = (uint16_t)color.c;
  row[first] = row[end - 1] = pen;
  board::spend<18>();
  Pair *pair = (Pair *)row + ((first + 1) >> 1), *last = (Pair *)row + (end >> 1);
  if (pair >= last) return;
  do *pair++ = pen * 0x10001u;
  while (pair != last);
}

void Image::drawFastVLine(int16_t x, int16_t y, int16_t h) {
  drawLine(x, y, x, h < 0 ? y + h + 1 : y + h - 1);
}

void Image::drawLine(int16_t x0, int16_t y0, int16_t x1, int16_t y1) {
  int dx = x1 - x0, dy = y1 - y0;
  bool alongX = abs(dx) >= abs(dy);
  if ((alongX ? dx : dy) < 0) x0 = x1, y0 = y1, dx = -dx, dy = -dy;
  int length = alongX ? dx : dy, drift = alongX ? dy : dx;
  int direction = drift < 0 ? -1 : 1, rise = abs(drift);
  int x = x0, y = y0, owed = -(length / 2);
  for (int left = length; left >= 0; left--) {
    _drawPixel(x, y);
    board::spend<6>();
    (alongX ? x : y)++;
    owed += rise;
    if (owed > 0) (alongX ? y : x) += direction, owed -= length;
  }
}

void Image::drawRect(int16_t x, int16_t y, int16_t w, int16_t h) {
  for (int far = 0; far <= 1; far++) drawFastHLine(x, y + far * (h - 1), w);
  for (int far = 0; far <= 1; far++) drawFastVLine(x + far * (w - 1), y, h);
}

void Image::fillRect(int16_t x, int16_t y, int16_t w, int16_t h) {
  for (int column = 0; column < w; column++) drawFastVLine(x + column, y, h);
}

namespace {

// Visits an eighth of a circle, except the point on the axis. The order in which shapes draw their
// pixels is the real library's: on an indexed image it shows if the pen was set for RGB565.
template <typename Visit>
void forEachOctantPoint(int radius, Visit visit) {
  for (int a = 0, b = radius; a < b;) {
    a++;
    if (a * a + b * b - b >= radius * radius) b--;
    visit(a, b);
  }
}

template <typename Visit>
void forEachArcPoint(int radius, Visit visit) {
  forEachOctantPoint(radius, [&](int a, int b) { visit(a, b), visit(b, a); });
}

struct Point {
  int x, y;
};

void putUpperFirst(Point &a, Point &b) {
  Point first = a;
  if (a.y > b.y) a = b, b = first;
}

int edgeAt(Point upper, Point lower, int y) {
  return upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
}

}  // namespace

void Image::drawCircle(int16_t x, int16_t y, int16_t r) {
  for (int side = 1; side >= -1; side -= 2) drawPixel(x, y + side * r);
  for (int side = 1; side >= -1; side -= 2) drawPixel(x + side * r, y);
  forEachArcPoint(r, [&](int p, int q) {
    drawPixel(x + p, y + q), drawPixel(x - p, y + q);
    drawPixel(x + p, y - q), drawPixel(x - p, y - q);
  });
}

void Image::fillCircle(int16_t x, int16_t y, int16_t r) {
  drawFastVLine(x, y - r, 2 * r + 1);
  forEachOctantPoint(r, [&](int a, int b) {
    for (int side = 1; side >= -1; side -= 2) {
      drawFastVLine(x + side * a, y - b, 2 * b + 1);
      drawFastVLine(x + side * b, y - a, 2 * a + 1);
    }
  });
}

void Image::drawRoundRect(int16_t x, int16_t y, int16_t w, int16_t h, int16_t r) {
  for (int far = 0; far <= 1; far++) drawFastHLine(x + r, y + far * (h - 1), w - 2 * r);
  for (int far = 0; far <= 1; far++) drawFastVLine(x + far * (w - 1), y + r, h - 2 * r);
  int left = x + r, top = y + r, right = x + w - r - 1, bottom = y + h - r - 1;
  forEachArcPoint(r, [&](int p, int q) { drawPixel(left - q, top - p); });
  forEachArcPoint(r, [&](int p, int q) { drawPixel(right + p, top - q); });
  forEachArcPoint(r, [&](int p, int q) { drawPixel(right + p, bottom + q); });
  forEachArcPoint(r, [&](int p, int q) { drawPixel(left - q, bottom + p); });
}

void Image::fillRoundRect(int16_t x, int16_t y, int16_t w, int16_t h, int16_t r) {
  fillRect(x + r, y, w - 2 * r, h);
  for (int side = 1; side >= -1; side -= 2) {
    int centre = side > 0 ? x + w - r - 1 : x + r;
    forEachArcPoint(
        r, [&](int p, int q) { drawFastVLine(centre + side * p, y + r - q, h + 2 * (q - r)); });
  }
}

void Image::drawTriangle(int16_t x0, int16_t y0, int16_t x1, int16_t y1, int16_t x2, int16_t y2) {
  drawLine(x0, y0, x1, y1);
  drawLine(x1, y1, x2, y2);
  drawLine(x0, y0, x2, y2);
}

void Image::fillTriangle(int16_t x0, int16_t y0, int16_t x1, int16_t y1, int16_t x2, int16_t y2) {
  Point top = {x0, y0}, middle = {x1, y1}, bottom = {x2, y2};
  putUpperFirst(top, middle);
  putUpperFirst(middle, bottom);
  putUpperFirst(top, middle);
  if (top.y == bottom.y) {
    int left = min(min(x0, x1), x2);
    return drawFastHLine(left, y0, max(max(x0, x1), x2) - left + 1);
  }
  for (int y = top.y; y <= bottom.y; y++) {
    bool upperPart = y < middle.y || middle.y == bottom.y;
    int a = upperPart ? edgeAt(top, middle, y) : edgeAt(middle, bottom, y);
    int b = edgeAt(top, bottom, y);
    drawFastHLine(min(a, b), y, abs(a - b) + 1);
  }
}

}  // namespace Gamebuino_Meta
