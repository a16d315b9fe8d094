#include "../board/board.h"
#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {

// Visits the set bits in the first `columns` of each row.
template <typename Visit>
static void forEachDot(const uint8_t *bitmap, int columns, Visit visit) {
  int rowBytes = (bitmap[0] + 7) / 8;
  for (int row = 0; row < bitmap[1]; row++) {
    const uint8_t *bits = bitmap + 2 + row * rowBytes;
    for (int column = 0; column < columns; column++) {
      if (bits[column >> 3] << (column & 7) & 0x80) visit(column, row);
    }
  }
}

// The real library's plain and scaled forms take 8 - width % 8 bits of a row's last byte.
static int drawnColumns(const uint8_t *bitmap) { return (bitmap[0] + 7) / 8 * 8 - bitmap[0] % 8; }

void Image::drawBitmap(int8_t x, int8_t y, const uint8_t *bitmap) {
  // The real library tests x, not y, against the height.
  if (x >= _width || y >= _height || x + min(bitmap[0], bitmap[1]) <= 0) return;
  if (isIndexed()) {
    return forEachDot(bitmap, bitmap[0], [&](int dx, int dy) { _drawPixel(x + dx, y + dy); });
  }
  forEachDot(bitmap, drawnColumns(bitmap), [&](int column, int row) {
    board::spend<42>();
    drawPixel((int8_t)(x + column), (int8_t)(y + row));
  });
}

void Image::drawBitmap(int8_t x, int8_t y, const uint8_t *bitmap, int8_t scale) {
  if (scale == 1) drawBitmap(x, y, bitmap);  // The real library draws this case twice.
  forEachDot(bitmap, drawnColumns(bitmap), [&](int column, int row) {
    fillRect((int8_t)(x + column * scale), (int8_t)(y + row * scale), scale, scale);
  });
}

void Image::drawBitmap(int8_t x, int8_t y, const uint8_t *bitmap, uint8_t rotation, uint8_t flip) {
  if (rotation == NOROT && flip == NOFLIP) return drawBitmap(x, y, bitmap);
  int w = bitmap[0], h = bitmap[1];
  forEachDot(bitmap, w, [&](int column, int row) {
    const int around[] = {column, row, w - 1 - column, h - 1 - row};
    int dx = around[rotation % 4], dy = around[(rotation + 1) % 4];
    if (flip & FLIPH) dx = w - 1 - dx;
    if (flip & FLIPV) dy = h - dy;
    drawPixel((int8_t)(x + dx), (int8_t)(y + dy));
  });
}

}  // namespace Gamebuino_Meta
