#include "../board/board.h"
#include "Gamebuino-Meta.h"

namespace Gamebuino_Meta {

#ifdef __thumb__
static_assert(sizeof(Image) == 36, "the real library's size");
#endif

Image::Image() {
  setColor(WHITE);
  clearTextVars();
}

Image::Image(Canvas canvas) : Image() {
  _width = canvas.width;
  _height = canvas.height;
  adopt(canvas.pixels);
}

Image::Image(const uint16_t *data) : Image() { init(data); }
Image::Image(const uint8_t *data) : Image() { init(data); }
Image::~Image() {}

void Image::init(const uint16_t *data) {
  _width = data[0];
  _height = data[1];
  frames = data[2];
  frame_looping = data[3];
  transparentColor = data[4];
  colorMode = (ColorMode)data[5];
  adopt(data + 6);
}

void Image::init(const uint8_t *data) {
  _width = data[0];
  _height = data[1];
  frames = data[2] | data[3] << 8;
  frame_looping = data[4];
  transparentColor = data[5];
  colorMode = (ColorMode)data[6];
  adopt(data + 7);
}

void Image::init(uint16_t width, uint16_t height, ColorMode mode) {
  _width = width;
  _height = height;
  colorMode = mode;
}

void Image::adopt(const void *pixels) {
  firstFrame = (const uint8_t *)pixels;
  setFrame(0);
}

int16_t Image::width() const { return _width; }
int16_t Image::height() const { return _height; }

void Image::setFrame(uint16_t number) {
  frame = min(number, frames - 1);
  int rowBytes = colorMode == ColorMode::index ? (_width + 1) / 2 : 2 * _width;
  _buffer = (uint16_t *)(firstFrame + frame * rowBytes * _height);
  lastGameFrame = gb.frameCount;
  timesDrawn = 0;
}

void Image::nextFrame() {
  if (frames == 1 || frame_looping == 0 || lastGameFrame == (uint8_t)gb.frameCount) return;
  lastGameFrame = gb.frameCount;
  if (++timesDrawn == frame_looping) setFrame(frame + 1 < frames ? frame + 1 : 0);
}

inline __attribute__((always_inline)) uint16_t Image::colorAt(int x, int y) const {
  if (colorMode == ColorMode::rgb565) return _buffer[y * _width + x];
  uint8_t pair = ((const uint8_t *)_buffer)[y * ((_width + 1) >> 1) + (x >> 1)];
  return (uint16_t)colorIndex[x & 1 ? pair & 15 : pair >> 4];
}

// A colour or an index.
inline __attribute__((always_inline)) uint16_t Image::valueAt(int x, int y) const {
  if (!isIndexed()) return _buffer[y * _width + x];
  uint8_t pair = ((const uint8_t *)_buffer)[(uint16_t)(y * ((_width + 1) >> 1) + x / 2)];
  return x & 1 ? pair & 15 : pair >> 4;
}

void Image::drawIndexRow(int x, int y, const uint16_t *indexes, int count, const Image &source) {
  for (int i = 0, place = y * _width + x; i < count; i++, place++) {
    if (indexes[i] == source.transparentColor) continue;
    uint8_t &pair = ((uint8_t *)_buffer)[place >> 1];
    pair = place & 1 ? (pair & 0xF0) | indexes[i] : (pair & 0x0F) | indexes[i] << 4;
  }
}

// Clips nothing, so the sanitizer sees each overrun that the console would suffer.
void Image::drawRow(int x, int y, const uint16_t *colors, int count, const Image &source) {
  bool indexed = source.colorMode == ColorMode::index;
  // The colour that means "no transparency" differs between the two kinds of image.
  uint16_t none = indexed ? 1 : 0, key = source.transparentColor;
  if (indexed) key = key < 16 ? (uint16_t)colorIndex[key] : none;
  uint16_t *row = _buffer + y * _width + x;
  if (key == none) {
    memcpy(row, colors, 2 * count);
    return;
  }
  board::spend<60>();
  for (int i = 0; i < count; i++) {
    board::spend<9>();
    if (colors[i] != key) row[i] = colors[i];
  }
}

// Looks up part of an indexed image's row.
__attribute__((noinline)) static void expand(uint16_t *colors, const uint8_t *row, int from,
                                             int count) {
  const Color *palette = Image::colorIndex;
  for (int x = from; x < from + count; x++) {
    *colors++ = (uint16_t)palette[x & 1 ? row[x >> 1] & 15 : row[x >> 1] >> 4];
  }
}

void Image::drawImage(int16_t x, int16_t y, Image &image) {
  drawImage(x, y, image, 0, 0, image._width, image._height);
}

void Image::drawImage(int16_t x, int16_t y, Image &image, int16_t sourceX, int16_t sourceY,
                      int16_t w, int16_t h) {
  image.nextFrame();
  int left = max(x, 0), right = min(x + min(w, image._width - sourceX), _width);
  int top = max(y, 0), bottom = min(y + min(h, image._height - sourceY), _height);
  int count = right - left, column = sourceX + left - x;
  if (count <= 0 || (isIndexed() && !image.isIndexed())) return;
  for (int row = top; row < bottom; row++) {
    int sourceRow = sourceY + row - y;
    if (isIndexed()) {
      uint16_t indexes[count];
      for (int i = 0; i < count; i++) indexes[i] = image.valueAt(column + i, sourceRow);
      drawIndexRow(left, row, indexes, count, image);
      continue;
    }
    if (image.colorMode == ColorMode::rgb565) {
      drawRow(left, row, image._buffer + sourceRow * image._width + column, count, image);
      continue;
    }
    bool isOpaque = image.transparentColor > 15;
    uint16_t scratch[count], *colors = isOpaque ? _buffer + row * _width + left : scratch;
    int rowBytes = (image._width + 1) >> 1;
    expand(colors, (const uint8_t *)image._buffer + sourceRow * rowBytes, column, count);
    if (!isOpaque) drawRow(left, row, colors, count, image);
  }
}

namespace {

// One axis of a scaled image. Like the console, it clips the far end only if the near one fits.
struct Stretch {
  Stretch(int start, int signedSize, int sourceSize, int limit)
      : size(abs(signedSize)), source(sourceSize), mirrored(signedSize < 0) {
    first = start < 0 ? -start : 0;
    end = start < 0 ? size : min(size, limit - start);
  }
  int sourceOf(int i) const {
    int place = i * source / size;
    return mirrored ? source - 1 - place : place;
  }
  int size, source;
  bool mirrored;
  int first, end;
};

}  // namespace

void Image::drawImage(int16_t x, int16_t y, Image &image, int16_t w, int16_t h) {
  if (w == image._width && h == image._height) return drawImage(x, y, image);
  image.nextFrame();
  Stretch across(x, w, image._width, _width), down(y, h, image._height, _height);
  if (across.first >= across.end || (isIndexed() && !image.isIndexed())) return;
  uint16_t colors[across.size];
  const bool indexed = isIndexed();
  for (int j = down.first; j < down.end; j++) {
    int sourceRow = down.sourceOf(j);
    int first = across.first, end = across.end;
    if (indexed) {
      for (int i = first; i < end; i++) colors[i] = image.valueAt(across.sourceOf(i), sourceRow);
      drawIndexRow(x + first, y + j, colors + first, end - first, image);
    } else {
      for (int i = first; i < end; i++) colors[i] = image.colorAt(across.sourceOf(i), sourceRow);
      drawRow(x + first, y + j, colors + first, end - first, image);
    }
  }
}

uint16_t Image::getPixel(int16_t x, int16_t y) {
  return valueAt(x, y);
}

}  // namespace Gamebuino_Meta
