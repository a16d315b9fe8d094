#pragma once

#include "Color.h"
#include "Language.h"

#define NOROT 0
#define ROTCCW 1
#define ROT180 2
#define ROTCW 3
#define NOFLIP 0
#define FLIPH 1
#define FLIPV 2
#define FLIPVH 3

namespace Gamebuino_Meta {

struct GFXfont;

// The screen, the lights and a game's sprites. The real library splits this class in two, and makes
// the same methods virtual, which is part of their cost.
class Image : public Print_Language {
 public:
  struct Canvas {
    int16_t width, height;
    uint16_t *pixels;
  };

  Image();
  explicit Image(Canvas canvas);
  Image(const uint16_t *data);
  Image(const uint8_t *data);
  virtual ~Image();
  void init(const uint16_t *data);
  void init(const uint8_t *data);
  // Only for the display, whose buffer serves every mode.
  void init(uint16_t width, uint16_t height, ColorMode mode);
  int16_t width() const;
  int16_t height() const;
  void setFrame(uint16_t number);
  void nextFrame();

  // Colours: colors.cpp
  void setColor(Color pen);
  void setColor(Color pen, Color background);
  void setColor(ColorIndex pen);
  void setColor(ColorIndex pen, ColorIndex background);
  void setColor(uint8_t penIndex);
  void setColor(uint8_t penIndex, uint8_t backgroundIndex);
  void setColor(uint8_t red, uint8_t green, uint8_t blue);
  void setPalette(Color *colors);
  void setPalette(const Color *colors);
  Color *getPalette();
  Color setTmpColor(Color pen);
  Color setTmpColor(ColorIndex pen);
  static ColorIndex rgb565ToIndex(Color color);
  void fill();
  void fill(Color with);
  void fill(ColorIndex with);
  void clear();
  void clear(Color with);
  void clear(ColorIndex with);
  uint16_t getPixel(int16_t x, int16_t y);
  Color getPixelColor(int16_t x, int16_t y);
  ColorIndex getPixelIndex(int16_t x, int16_t y);

  // Shapes: shapes.cpp
  virtual void _drawPixel(int16_t x, int16_t y);
  void drawPixel(int16_t x, int16_t y);
  void drawPixel(int16_t x, int16_t y, Color with);
  void drawPixel(int16_t x, int16_t y, ColorIndex with);
  virtual void drawFastHLine(int16_t x, int16_t y, int16_t w);
  virtual void drawFastVLine(int16_t x, int16_t y, int16_t h);
  virtual void drawLine(int16_t x0, int16_t y0, int16_t x1, int16_t y1);
  virtual void drawRect(int16_t x, int16_t y, int16_t w, int16_t h);
  virtual void fillRect(int16_t x, int16_t y, int16_t w, int16_t h);
  void drawCircle(int16_t x, int16_t y, int16_t r);
  void fillCircle(int16_t x, int16_t y, int16_t r);
  void drawRoundRect(int16_t x, int16_t y, int16_t w, int16_t h, int16_t r);
  void fillRoundRect(int16_t x, int16_t y, int16_t w, int16_t h, int16_t r);
  void drawTriangle(int16_t x0, int16_t y0, int16_t x1, int16_t y1, int16_t x2, int16_t y2);
  void fillTriangle(int16_t x0, int16_t y0, int16_t x1, int16_t y1, int16_t x2, int16_t y2);

  // Text: text.cpp
  using Print_Language::print;
  using Print_Language::println;
  using Print_Language::write;
  size_t write(uint8_t character) override;
  virtual void drawChar(int16_t x, int16_t y, unsigned char character, uint8_t size);
  template <typename T>
  void print(int16_t x, int16_t y, T value) {
    setCursor(x, y);
    print(value);
  }
  template <uint8_t N>
  void print(int16_t x, int16_t y, const MultiLang (&texts)[N]) {
    print(x, y, Language::get(texts));
  }
  // With a position, println adds no line break.
  template <typename T>
  void println(int16_t x, int16_t y, const T &value) {
    print(x, y, value);
  }
  static void setCursor(int16_t x, int16_t y);
  static void setCursorX(int16_t x);
  static void setCursorY(int16_t y);
  int16_t getCursorX() const;
  int16_t getCursorY() const;
  void setFont(const uint8_t *data);
  void setFont(const GFXfont *data = nullptr);  // Only here to make setFont(0) ambiguous.
  void setFontSize(uint8_t size);
  void setTextWrap(bool wraps);
  uint8_t getFontWidth() const;
  uint8_t getFontHeight() const;
  void clearTextVars();

  // Bitmaps: bitmaps.cpp
  void drawBitmap(int8_t x, int8_t y, const uint8_t *bitmap);
  void drawBitmap(int8_t x, int8_t y, const uint8_t *bitmap, int8_t scale);
  void drawBitmap(int8_t x, int8_t y, const uint8_t *bitmap, uint8_t rotation, uint8_t flip);

  // Images: Image.cpp
  void drawImage(int16_t x, int16_t y, Image &image);
  void drawImage(int16_t x, int16_t y, Image &image, int16_t w, int16_t h);
  void drawImage(int16_t x, int16_t y, Image &image, int16_t sourceX, int16_t sourceY, int16_t w,
                 int16_t h);
  template <typename Data, typename... Sizes>
  void drawImage(int16_t x, int16_t y, const Data *data, Sizes... sizes) {
    Image image(data);
    drawImage(x, y, image, sizes...);
  }

  // All images share the pen, the palette and the text state.
  // On an indexed image, an even pixel takes `iu` and an odd one `i`.
  static union Pen {
    Color c;
    __extension__ struct {
      uint8_t iu, i;
    };
  } color, bgcolor;
  static Color *colorIndex;
  static int16_t cursorX, cursorY;
  static uint8_t *font;
  static uint8_t fontSize, fontWidth, fontHeight;
  static bool textWrap;

  uint16_t transparentColor = 0;
  ColorMode colorMode = ColorMode::rgb565;
  // The emulated board finds the screen by these three, after its mode, in this order.
  int16_t _width = 0, _height = 0;
  uint16_t *_buffer = nullptr;
  uint16_t frames = 1;
  uint16_t frame = 0;
  uint8_t frame_looping = 0;

 private:
  void adopt(const void *pixels);
  void drawRow(int x, int y, const uint16_t *colors, int count, const Image &source);
  void drawIndexRow(int x, int y, const uint16_t *indexes, int count, const Image &source);
  void drawDoubledChar(int x, int y, const uint8_t *glyph);
  uint16_t valueAt(int x, int y) const;
  uint16_t colorAt(int x, int y) const;
  bool isIndexed() const { return colorMode == ColorMode::index; }
  Color penFor(Color color) const;
  Color penFor(ColorIndex index) const;

  uint8_t lastGameFrame = 0, timesDrawn = 0;
  const uint8_t *firstFrame = nullptr;

 protected:
  // A sprite takes as much of a game's RAM as a real one. Were it private, clang would warn.
  uint32_t padding[2];
};

}  // namespace Gamebuino_Meta

using Gamebuino_Meta::Image;
