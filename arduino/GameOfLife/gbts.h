// The support code that this sketch uses. Written by gbts, and replaced by `gbts build`.

#pragma once
#include <Gamebuino-Meta.h>

// TypeScript is content with a test that always goes one way, such as `byte >= 0`, and with code
// that would go wrong if it ever ran. The emulator stops a run that gets there.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Waddress"
#pragma GCC diagnostic ignored "-Waggressive-loop-optimizations"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Warray-compare"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Wdiv-by-zero"
#pragma GCC diagnostic ignored "-Winfinite-recursion"
#pragma GCC diagnostic ignored "-Wnonnull"
#pragma GCC diagnostic ignored "-Wnonnull-compare"
#pragma GCC diagnostic ignored "-Woverflow"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wswitch"
#pragma GCC diagnostic ignored "-Wswitch-bool"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"

namespace game {
namespace gbts {

// An array whose length is only known when the game runs.
template <typename T>
struct Span {
  T* data;
  int32_t length;

  Span() = default;
  constexpr Span(decltype(nullptr)) : data(nullptr), length(0) {}
  constexpr Span(T* data, int32_t length) : data(data), length(length) {}
  template <size_t Length>
  constexpr Span(T (&array)[Length]) : data(array), length(Length) {}
  template <typename Writable, typename = decltype(static_cast<T*>((Writable*)nullptr))>
  constexpr Span(Span<Writable> other) : data(other.data), length(other.length) {}

  __attribute__((always_inline)) T& operator[](int32_t index) const { return data[index]; }
  T* begin() const { return data; }
  T* end() const { return data + length; }
  uintptr_t tag() const { return reinterpret_cast<uintptr_t>(data); }
  static Span null() { return Span(reinterpret_cast<T*>(uintptr_t(1)), 0); }
  template <typename Other>
  constexpr bool operator==(Span<Other> other) const { return data == other.data; }
  template <typename Other>
  constexpr bool operator!=(Span<Other> other) const { return data != other.data; }
  constexpr bool operator==(Span other) const { return data == other.data; }
  constexpr bool operator!=(Span other) const { return data != other.data; }
};

constexpr int32_t absolute(int32_t value) {
  return value < 0 ? int32_t(-uint32_t(value)) : value;
}

constexpr int64_t absolute64(int64_t value) {
  return value < 0 ? -value : value;
}

// An emulated run sets this to replay what the desktop sent to the game. A console never does.
void (*volatile beforeLoop)(void (*receive)(int32_t));

__attribute__((always_inline)) inline uint8_t* bytesOf(const Image& on) {
  return reinterpret_cast<uint8_t*>(on._buffer);
}

// The UTF-16 unit at an index, as in JavaScript, of a text held as UTF-8.
inline int32_t charCodeAt(const char* text, int32_t index) {
  for (;; index--) {
    int32_t code = uint8_t(*text++);
    int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : 0;
    if (more > 0) code &= 0x3f >> more;
    for (; more > 0; more--) code = code << 6 | (*text++ & 0x3f);
    if (code > 0xffff && index-- == 0) return 0xd7c0 + (code >> 10);
    if (index == 0) return code > 0xffff ? 0xdc00 + (code & 0x3ff) : code;
  }
}

// One character of a text, up to U+00FF, as a text of its own.
inline const char* charAt(const char* text, int32_t index) {
  static const char characters[256][3] = {
    "\300\200", "\1", "\2", "\3", "\4", "\5", "\6", "\7", "\10", "\11", "\12", "\13", "\14", "\15",
    "\16", "\17", "\20", "\21", "\22", "\23", "\24", "\25", "\26", "\27", "\30", "\31", "\32",
    "\33", "\34", "\35", "\36", "\37", " ", "!", "\"", "#", "$", "%", "&", "'", "(", ")", "*", "+",
    ",", "-", ".", "/", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ":", ";", "<", "=", ">",
    "?", "@", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q",
    "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "[", "\\", "]", "^", "_", "`", "a", "b", "c", "d",
    "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "{", "|", "}", "~", "\177", "\302\200", "\302\201", "\302\202", "\302\203",
    "\302\204", "\302\205", "\302\206", "\302\207", "\302\210", "\302\211", "\302\212", "\302\213",
    "\302\214", "\302\215", "\302\216", "\302\217", "\302\220", "\302\221", "\302\222", "\302\223",
    "\302\224", "\302\225", "\302\226", "\302\227", "\302\230", "\302\231", "\302\232", "\302\233",
    "\302\234", "\302\235", "\302\236", "\302\237", "\302\240", "\302\241", "\302\242", "\302\243",
    "\302\244", "\302\245", "\302\246", "\302\247", "\302\250", "\302\251", "\302\252", "\302\253",
    "\302\254", "\302\255", "\302\256", "\302\257", "\302\260", "\302\261", "\302\262", "\302\263",
    "\302\264", "\302\265", "\302\266", "\302\267", "\302\270", "\302\271", "\302\272", "\302\273",
    "\302\274", "\302\275", "\302\276", "\302\277", "\303\200", "\303\201", "\303\202", "\303\203",
    "\303\204", "\303\205", "\303\206", "\303\207", "\303\210", "\303\211", "\303\212", "\303\213",
    "\303\214", "\303\215", "\303\216", "\303\217", "\303\220", "\303\221", "\303\222", "\303\223",
    "\303\224", "\303\225", "\303\226", "\303\227", "\303\230", "\303\231", "\303\232", "\303\233",
    "\303\234", "\303\235", "\303\236", "\303\237", "\303\240", "\303\241", "\303\242", "\303\243",
    "\303\244", "\303\245", "\303\246", "\303\247", "\303\250", "\303\251", "\303\252", "\303\253",
    "\303\254", "\303\255", "\303\256", "\303\257", "\303\260", "\303\261", "\303\262", "\303\263",
    "\303\264", "\303\265", "\303\266", "\303\267", "\303\270", "\303\271", "\303\272", "\303\273",
    "\303\274", "\303\275", "\303\276", "\303\277",
  };
  return characters[uint8_t(charCodeAt(text, index))];
}

// The same, for a game that has these characters past U+00FF. The emulator faults on any other.
template <size_t Count>
inline const char* charAt(const char* text, int32_t index, const char (&wide)[Count][4]) {
  const int32_t code = charCodeAt(text, index);
  for (size_t i = 0; code > 0xff && i < Count; i++) {
    if (charCodeAt(wide[i], 0) == code) return wide[i];
  }
  return charAt(text, index);
}

constexpr int32_t clz32(uint32_t bits) {
  return bits == 0 ? 32 : __builtin_clz(bits);
}

// What a value is cast from. A member of an enum becomes a fraction only by way of its number.
template <typename Value, bool = __is_enum(Value)>
struct CastFrom {
  using Type = const Value&;
};

template <typename Member>
struct CastFrom<Member, true> {
  using Type = __underlying_type(Member);
};

// A value as an element of this array.
template <typename T, typename Value>
__attribute__((always_inline)) inline T castLike(const T*, const Value& value) {
  return (T) static_cast<typename CastFrom<Value>::Type>(value);
}

// The two may overlap, as parts of one array.
template <typename To, typename From>
inline void copy(To* target, const From* source, int32_t length) {
  if (uintptr_t(target) <= uintptr_t(source)) {
    for (int32_t i = 0; i < length; i++) target[i] = gbts::castLike(target, source[i]);
  } else {
    for (int32_t i = length - 1; i >= 0; i--) target[i] = gbts::castLike(target, source[i]);
  }
}

template <typename Array, typename Items, typename = decltype(Array().begin())>
inline void copy(Array array, Items items, int32_t offset = 0) {
  gbts::copy(array.begin() + offset, items.begin(), items.end() - items.begin());
}

// The least n for which 2^n is at least `count`.
constexpr int bitsToHold(uint32_t count) {
  return count <= 1 ? 0 : 32 - __builtin_clz(count - 1);
}

// The top half of a 64-bit product, which the core does not give.
inline uint32_t multiplyHigh(uint32_t a, uint32_t b) {
  const uint32_t low = (a >> 16) * (b & 0xffff) + ((a & 0xffff) * (b & 0xffff) >> 16);
  const uint32_t middle = (a & 0xffff) * (b >> 16) + (low & 0xffff);
  return (a >> 16) * (b >> 16) + (low >> 16) + (middle >> 16);
}

// Multiplies by the divisor's 33-bit inverse, since the core has no division.
template <uint32_t Divisor>
inline uint32_t divide(uint32_t value) {
  constexpr int bits = bitsToHold(Divisor);
  if ((Divisor & (Divisor - 1)) == 0) return value / Divisor;
  constexpr uint32_t inverse = (((1ull << bits) - Divisor) << 32) / Divisor + 1;
  const uint32_t high = multiplyHigh(value, inverse);
  return (high + ((value - high) >> 1)) >> ((bits - 1) & 31);
}

template <uint32_t Divisor>
inline int32_t divideSigned(int32_t value) {
  const uint32_t ones = value >> 31;
  return (divide<Divisor>((value ^ ones) - ones) ^ ones) - ones;
}

// Divides a value from 0 to 32767 with one product, since the core has no division.
template <uint32_t Divisor>
inline int32_t divideSmall(uint32_t value) {
  constexpr int shift = 15 + bitsToHold(Divisor);
  return value * (((1u << shift) + Divisor - 1) / Divisor) >> shift;
}

// Whether the compiler can tell that this is the display, in the mode in which it starts.
__attribute__((always_inline)) inline bool isFirstMode(const Image& on) {
  return (void)on, false;
  return __builtin_constant_p(&on == &gb.display) && &on == &gb.display;
}

__attribute__((always_inline)) inline int rowsOf(const Image& on) {
  return isFirstMode(on) ? 64 : uint16_t(on._height);
}

__attribute__((always_inline)) inline int columnsOf(const Image& on) {
  return isFirstMode(on) ? 80 : uint16_t(on._width);
}

__attribute__((always_inline)) inline bool isIndexed(const Image& image) {
  return image.colorMode == ::ColorMode::index;
}

// Sets the indexed pixel at y * width + x.
__attribute__((always_inline)) inline void paintIndex(uint8_t* bytes, uint32_t place, uint32_t ink) {
  const uint32_t pair = bytes[place >> 1];
  if (place & 1) bytes[place >> 1] = pair >> 4 << 4 | ink >> 8;
  else bytes[place >> 1] = (pair & 15) | ink;
}

__attribute__((always_inline)) inline void paintPixel(const Image& on, uint32_t x, uint32_t y,
                                                      uint32_t ink) {
  if (y >= uint32_t(rowsOf(on))) return;
  const uint32_t width = columnsOf(on);
  if (x >= width) return;
  if (isIndexed(on)) return paintIndex(bytesOf(on), y * width + x, ink);
  on._buffer[y * width + x] = ink;
}

// An ink is the library's 16-bit pen. On an RGB565 image it is a colour. On an indexed one, its low
// byte is ORed into an even pixel's byte and its high byte into an odd pixel's.
__attribute__((always_inline)) inline uint32_t penInk() {
  return uint16_t(Image::color.c);
}

// The search is slow, so its last answer is kept. Only the default palette cannot change under it.
static struct {
  Color color;
  uint16_t ink;
} lastNearest;

__attribute__((noinline)) static uint32_t searchPalette(Color color) {
  const Color* const palette = Image::colorIndex;
  if (palette != Gamebuino_Meta::defaultColorPalette)
    return uint32_t(Image::rgb565ToIndex(color)) * 0x110;
  // A perfect hash of the sixteen named colours, which spares them the search.
  static const uint8_t indexes[] = {0, 14, 8, 10, 15, 9, 6, 12, 1, 13, 3, 11, 4, 5, 7, 2};
  uint32_t index = indexes[uint32_t(color) * 0x2dd811fdu >> 28];
  if (palette[index] != color) index = uint32_t(Image::rgb565ToIndex(color));
  lastNearest = {color, uint16_t(index * 0x110)};
  return lastNearest.ink;
}

__attribute__((always_inline)) inline uint32_t nearestIndexInk(Color color) {
  const bool isKnown =
      color == lastNearest.color && Image::colorIndex == Gamebuino_Meta::defaultColorPalette;
  return isKnown ? lastNearest.ink : searchPalette(color);
}

__attribute__((always_inline)) inline uint32_t inkOf(const Image& on, Color color) {
  if (isIndexed(on)) return nearestIndexInk(color);
  return (void)on, uint16_t(color);
}

__attribute__((always_inline)) inline uint32_t inkOf(const Image& on, ColorIndex color) {
  if (isIndexed(on)) return uint32_t(color) * 0x110;
  return (void)on, uint16_t(Image::colorIndex[uint32_t(color)]);
}

// Each form is one call, which is most of a pixel's cost. A negative x or y becomes a large one.
inline void drawPixel(const Image& on, uint16_t x, uint16_t y) {
  paintPixel(on, x, y, penInk());
}

template <typename Paint>
inline void drawPixel(const Image& on, uint16_t x, uint16_t y, Paint color) {
  paintPixel(on, x, y, inkOf(on, color));
}

// Two RGB565 pixels, or eight indexed ones. Every row of a framebuffer starts on a word.
typedef uint32_t __attribute__((may_alias)) Word;

// The two ends, then the whole words between them, by a jump into a row of stores.
__attribute__((always_inline)) inline void fillColorSpan(uint8_t* row, uint32_t first, uint32_t last,
                                                         uint32_t pattern) {
  typedef uint16_t __attribute__((may_alias)) Pixel;
  reinterpret_cast<Pixel*>(row)[first] = reinterpret_cast<Pixel*>(row)[last] = pattern;
  const uint32_t start = (first + 1) / 2;
  Word* to = reinterpret_cast<Word*>(row) + start;
  for (uint32_t words = (last + 1) / 2 - start;; words -= 12, to += 12) {
    switch (words) {
      default: to[11] = pattern;  // fall through
      case 11: to[10] = pattern;  // fall through
      case 10: to[9] = pattern;  // fall through
      case 9: to[8] = pattern;  // fall through
      case 8: to[7] = pattern;  // fall through
      case 7: to[6] = pattern;  // fall through
      case 6: to[5] = pattern;  // fall through
      case 5: to[4] = pattern;  // fall through
      case 4: to[3] = pattern;  // fall through
      case 3: to[2] = pattern;  // fall through
      case 2: to[1] = pattern;  // fall through
      case 1: to[0] = pattern;  // fall through
      case 0: if (words <= 12) return;
    }
  }
}

// Whether an ink that was made for RGB565 would spill into the other pixel of an indexed pair.
__attribute__((always_inline)) inline bool smears(uint32_t ink) {
  return ink != (ink >> 8 & 15) * 0x110;
}

static void smearSpan(uint8_t* row, uint32_t first, uint32_t last, uint32_t ink) {
  for (uint32_t x = first; x <= last; x++) paintIndex(row, x, ink);
}

// For each n, the bits of a word's indexed pixels from the n-th on.
static const uint32_t indexesFrom[] = {
  0xffffffff, 0xffffff0f, 0xffffff00, 0xffff0f00, 0xffff0000, 0xff0f0000, 0xff000000, 0x0f000000, 0,
};

__attribute__((always_inline)) inline void fillIndexSpan(uint8_t* row, uint32_t first, uint32_t last,
                                                         uint32_t pattern) {
  Word* to = reinterpret_cast<Word*>(row) + first / 8;
  Word* const end = reinterpret_cast<Word*>(row) + last / 8;
  const uint32_t kept = (*end ^ pattern) & (indexesFrom + 1)[last & 7];
  *to ^= (*to ^ pattern) & indexesFrom[first & 7];
  while (to != end) *++to = pattern;
  *end ^= kept;
}

typedef void SpanFill(uint8_t* row, uint32_t first, uint32_t last, uint32_t pattern);

// Fills runs of pixels within rows with the pen. The image's mode is looked at only once.
struct SpanPainter {
  uint8_t* pixels;
  int stride, lastColumn, lastRow;
  uint32_t pattern = penInk() * 0x10001;
  void (*paintRow)(const SpanPainter&, int y, int first, int last) = paintWith<fillColorSpan>;

  __attribute__((always_inline)) explicit SpanPainter(const Image& on)
      : pixels(bytesOf(on)), stride(2 * on._width), lastColumn(on._width - 1), lastRow(on._height - 1) {
    if (!isIndexed(on)) return;
    stride >>= 2;
    if (smears(penInk())) paintRow = paintWith<smearSpan>, pattern = penInk();
    else paintRow = paintWith<fillIndexSpan>, pattern = (penInk() >> 8) * 0x11111111;
  }

  // Both ends are drawn.
  __attribute__((always_inline)) void paint(int y, int first, int last) const {
    paintRow(*this, y, first, last);
  }

  template <SpanFill FILL>
  __attribute__((always_inline)) void paintClipped(uint8_t* row, int first, int last) const {
    if (__builtin_expect(first < 0, 0)) first = 0;
    if (last > lastColumn) last = lastColumn;
    if (first <= last) FILL(row, first, last, pattern);
  }

  template <SpanFill FILL>
  __attribute__((optimize("O2"))) static void paintWith(const SpanPainter& it, int y, int first,
                                                        int last) {
    if (uint32_t(y) > uint32_t(it.lastRow)) return;
    it.paintClipped<FILL>(it.pixels + y * it.stride, first, last);
  }
};

// The library's ends for a width of 0 or less depend on the mode.
static void drawFastHLine(const Image& on, int16_t x, int16_t y, int16_t width) {
  if (x + width <= 0 || x >= on._width) return;
  int first = x, last = x + width - 1;
  if (width < 0) first = x + width + 1, last = x;
  if (width == 0) first = x - 1, last = first + (x & 1);
  const int16_t end = x + width - 1;
  if (isIndexed(on)) first = min(x, end), last = max(x, end);
  SpanPainter(on).paint(y, first, last);
}

// Visits one or more rows, four to a turn of the loop.
template <typename Visit>
__attribute__((always_inline)) inline void forEachRow(uint8_t* row, int stride, int rows,
                                                      const Visit& visit) {
  if (rows & 1) visit(row), row += stride;
  if (rows & 2) visit(row), row += stride, visit(row), row += stride;
  if ((rows >>= 2) == 0) return;
  do {
    visit(row), row += stride;
    visit(row), row += stride;
    visit(row), row += stride;
    visit(row), row += stride;
  } while (--rows != 0);
}

// In each row, keeps some bits of a byte or a word, and sets others.
template <typename Bits>
__attribute__((noinline, optimize("O2"))) static void maskColumn(uint8_t* top, int stride, int rows,
                                                                 uint32_t set, uint32_t kept) {
  forEachRow(top, stride, rows, [=](uint8_t* pixels) __attribute__((always_inline)) {
    typedef Bits __attribute__((may_alias)) Pixels;
    Pixels& bits = *reinterpret_cast<Pixels*>(pixels);
    bits = (bits & kept) | set;
  });
}

__attribute__((always_inline)) inline void fillColumn(uint8_t* top, int stride, int rows,
                                                      uint32_t color) {
  forEachRow(top, stride, rows, [=](uint8_t* pixel) __attribute__((always_inline)) {
    *reinterpret_cast<uint16_t*>(pixel) = color;
  });
}

// As in the library, a negative height reaches upwards from y, and 0 draws two pixels.
static void drawFastVLine(const Image& on, uint16_t x, int16_t y, int16_t height) {
  const uint32_t columns = columnsOf(on);
  if (x >= columns) return;
  int top = y, end = y + height;
  if (height <= 0) top = height < 0 ? end + 1 : y - 1, end = y + 1;
  if (top < 0) top = 0;
  const int rows = min(end, rowsOf(on)) - top;
  if (rows <= 0) return;
  if (isIndexed(on)) {
    const uint32_t ink = x & 1 ? penInk() >> 8 : penInk(), kept = x & 1 ? 0xf0 : 0x0f;
    return maskColumn<uint8_t>(bytesOf(on) + (top * columns + x) / 2, columns / 2, rows, ink, kept);
  }
  fillColumn(bytesOf(on) + 2 * (top * columns + x), 2 * columns, rows, penInk());
}

static void drawRect(const Image& on, int16_t x, int16_t y, int16_t width, int16_t height) {
  drawFastHLine(on, x, y, width);
  drawFastHLine(on, x, y + height - 1, width);
  drawFastVLine(on, x, y, height);
  drawFastVLine(on, x + width - 1, y, height);
}

// A position as JavaScript's methods take it: a negative one counts from the end.
inline int32_t placeIn(int32_t position, int32_t length) {
  if (position < 0) return position < -length ? 0 : position + length;
  return position < length ? position : length;
}

template <typename T>
struct Exactly {
  using Type = T;
};

template <typename T>
inline void fill(T* array, typename Exactly<T>::Type value, uint32_t start, uint32_t end) {
  for (uint32_t i = start; i < end; i++) array[i] = value;
}

template <typename T, size_t Length>
inline void fill(T (&array)[Length], typename Exactly<T>::Type value) {
  for (T& element : array) element = value;
}

template <typename Array, typename Value, typename = decltype(Array().begin())>
inline void fill(Array array, Value value, int32_t start = 0, int32_t end = INT32_MAX) {
  const int32_t length = array.end() - array.begin();
  auto* const items = array.begin();
  end = placeIn(end, length);
  for (int32_t i = placeIn(start, length); i < end; i++) items[i] = gbts::castLike(items, value);
}

static void paintAll(const Image& on, uint32_t ink) {
  uint32_t words = on._width * on._height / 2u, pattern = ink * 0x10001;
  if (isIndexed(on)) words /= 4, pattern = uint8_t(ink | ink >> 8) * 0x1010101u;
  Word* to = reinterpret_cast<Word*>(on._buffer);
  const Word* const end = to + words;
#ifdef __thumb__
  // Storing six registers at once takes 7 cycles instead of 12, but GCC never chooses to.
  if (words % 128 == 0) {
    register uint32_t a asm("r1") = pattern, b asm("r2") = a, c asm("r3") = a;
    register uint32_t d asm("r4") = a, e asm("r5") = a, f asm("r6") = a;
    do {
      // GCC takes each line for 4 bytes when it chooses branches, so the blank ones give the size.
      asm volatile(".rept 21\n stmia %0!, {r1-r6}\n .endr\n stmia %0!, {r1, r2}\n\n\n\n\n\n\n"
                   : "+l"(to)
                   : "r"(a), "r"(b), "r"(c), "r"(d), "r"(e), "r"(f)
                   : "memory");
    } while (to != end);
  }
#endif
  while (to != end) *to++ = pattern;
}

inline void fillAll(const Image& on) {
  paintAll(on, penInk());
}

template <typename Paint>
inline void fillAll(const Image& on, Paint color) {
  paintAll(on, inkOf(on, color));
}

template <int WORDS>
static void fillWordStrip(uint8_t* row, int stride, int rows, uint32_t pattern) {
  do {
    Word* const to = reinterpret_cast<Word*>(row);
    to[0] = pattern;
    if (WORDS > 1) to[1] = pattern;
    if (WORDS > 2) to[2] = to[3] = pattern;
    if (WORDS > 4) to[4] = to[5] = to[6] = to[7] = pattern;
    row += stride;
  } while (--rows != 0);
}

// Fills in strips of a fixed width, each from top to bottom, so that no row needs a loop of its own.
__attribute__((always_inline)) inline void fillWordColumns(uint8_t* top, int stride, int rows,
                                                           uint32_t words, uint32_t pattern) {
  for (; words >= 8; words -= 8, top += 32) fillWordStrip<8>(top, stride, rows, pattern);
  if (words & 4) fillWordStrip<4>(top, stride, rows, pattern), top += 16;
  if (words & 2) fillWordStrip<2>(top, stride, rows, pattern), top += 8;
  if (words & 1) fillWordStrip<1>(top, stride, rows, pattern);
}

// The box lies on the image, and `last` is its last column.
static void fillIndexedBox(const Image& on, uint32_t left, uint32_t top, uint32_t last, int rows,
                           uint32_t ink) {
  const uint32_t stride = uint16_t(on._width) / 2;
  uint8_t* to = bytesOf(on) + top * stride;
  if (smears(ink)) {
    for (; rows > 0; rows--, to += stride) smearSpan(to, left, last, ink);
    return;
  }
  const uint32_t pattern = (ink >> 8) * 0x11111111;
  uint32_t mask = indexesFrom[left & 7], words = last / 8 - left / 8;
  to += left / 8 * 4;
  if (words > 0) {
    if (left & 7) maskColumn<uint32_t>(to, stride, rows, pattern & mask, ~mask), to += 4, words--;
    fillWordColumns(to, stride, rows, words, pattern);
    to += 4 * words;
    mask = indexesFrom[0];
  }
  mask &= ~indexesFrom[(last & 7) + 1];
  maskColumn<uint32_t>(to, stride, rows, pattern & mask, ~mask);
}

// Fills the part of a box that lies on the image. It is no library call, and has no quirk.
static void fillBox(const Image& on, int x, int y, int width, int height, uint32_t ink) {
  const int columns = columnsOf(on), stride = 2 * columns;
  if (y < 0) height += y, y = 0;
  height = min(height, rowsOf(on) - y);
  if (x < 0) width += x, x = 0;
  width = min(width, columns - x);
  if (width <= 0 || height <= 0) return;
  if (isIndexed(on)) return fillIndexedBox(on, x, y, x + width - 1, height, ink);
  uint8_t* top = bytesOf(on) + y * stride + 2 * x;
  if (x & 1) fillColumn(top, stride, height, ink), top += 2, width--;
  if (width & 1) fillColumn(top + 2 * (width - 1), stride, height, ink);
  if (width > 1) fillWordColumns(top, stride, height, width >> 1, ink * 0x10001);
}

// As in the library, a negative height reaches upwards from y, and 0 fills two rows.
static void fillRect(const Image& on, int16_t x, int16_t y, int16_t width, int16_t height) {
  int top = y, rows = height;
  if (height < 0) top += height + 1, rows = -height;
  if (height == 0) top--, rows = 2;
  fillBox(on, x, top, width, rows, penInk());
}

inline void initDisplay(uint16_t width, uint16_t height, int mode) {
  gb.display.init(width, height, ::ColorMode(mode));
}

// Either may be undefined or null, which are the addresses 0 and 1.
inline bool isSameText(const char* a, const char* b) {
  if (a == b) return true;
  if (uintptr_t(a) <= 1 || uintptr_t(b) <= 1) return false;
  for (; *a == *b; a++, b++) {
    if (*a == '\0') return true;
  }
  return false;
}

template <typename T, size_t Length>
constexpr int32_t lengthOf(T (&)[Length]) {
  return Length;
}

// An integer of up to 32 bits, signed or not, in decimal.
struct Digits {
  char buffer[12];
  const char* text;

  explicit Digits(int64_t value) {
    char* start = buffer + sizeof buffer;
    *--start = '\0';
    uint32_t rest = value < 0 ? -value : value;
    do {
      *--start = '0' + rest % 10;
      rest /= 10;
    } while (rest != 0);
    if (value < 0) *--start = '-';
    text = start;
  }
};

// One piece of a text, read before any is printed. An object that holds characters, such as a
// FixedText, becomes a pointer, since a copy at each step would fill the stack.
__attribute__((always_inline)) inline const char* textPiece(const char* text) {
  return text;
}

template <typename Integer, typename = decltype(static_cast<int64_t>(Integer()))>
__attribute__((always_inline)) inline Integer textPiece(Integer value) {
  return value;
}

inline void logValue(const char* text) {
  // A string holds NUL as the two bytes C0 80.
  while (const char* nul = strchr(text, 0xc0)) {
    SerialUSB.write(text, nul - text);
    SerialUSB.write(uint8_t(0));
    text = nul + 2;
  }
  SerialUSB.print(text);
}

inline void logValue(bool value) {
  logValue(value ? "true" : "false");
}

template <typename Integer>
inline void logValue(Integer value) {
  const Digits digits(static_cast<int64_t>(value));
  SerialUSB.print(digits.text);
}

inline void logPieces() {
  SerialUSB.print("\n");
}

template <typename Value, typename... Rest>
inline void logPieces(Value value, Rest... rest) {
  logValue(value);
  logPieces(rest...);
}

template <typename... Values>
__attribute__((always_inline)) inline void log(const Values&... values) {
  logPieces(textPiece(values)...);
}

constexpr int32_t maximum(int32_t a, int32_t b) {
  return a > b ? a : b;
}

constexpr int64_t maximum64(int64_t a, int64_t b) {
  return a > b ? a : b;
}

constexpr int32_t minimum(int32_t a, int32_t b) {
  return a < b ? a : b;
}

constexpr int64_t minimum64(int64_t a, int64_t b) {
  return a < b ? a : b;
}

template <uint32_t Divisor>
inline int32_t moduloSigned(int32_t value) {
  return value - divideSigned<Divisor>(value) * Divisor;
}

template <uint32_t Divisor>
inline int32_t moduloSmall(uint32_t value) {
  return value - divideSmall<Divisor>(value) * Divisor;
}

// Whether the system has had the screen since the last frame.
static bool needsRepaint;

// Ends the frame and waits for the next, and keeps the system's own screens from the game.
static void nextFrame() {
  const uint8_t A = 4, MENU = 6, HOME = 7;
  const uint16_t RELEASED = 0xFFFF;
  uint16_t *const states = gb.buttons.states;
  uint16_t before[HOME];
  for (uint8_t button = 0; button < HOME; button++) before[button] = states[button];

  // The HOME menu opens inside this update, if at all, and closes as A, B, MENU or HOME is let go.
  for (uint8_t button = A; button < HOME; button++) states[button] = 0;
  gb.update();
  needsRepaint = false;
  for (uint8_t button = A; button <= HOME; button++) needsRepaint |= states[button] == RELEASED;
  for (uint8_t button = 0; button < HOME; button++) states[button] = before[button];
  if (needsRepaint) {
    // Sounds of a set length ran on for as long as the menu was open. Run them to their end, so
    // that the channels which are free do not depend on that time.
    gb.sound.startEfxOnly();
    for (uint16_t frame = 0; frame < 16384; frame++) gb.sound.update();
    gb.sound.stopEfxOnly();
  }

  gb.waitForUpdate();
  // The library hides HOME with MENU, and would go on to draw stripes and a pop-up over the game.
  // Asked again, it finds both up and starts over.
  gb.metaMode.updateButtons();
  if (states[MENU] == 0 && before[MENU] != 0 && before[MENU] != RELEASED) states[MENU] = RELEASED;
}

// A glyph of size 1 or 2 that lies well inside an indexed display, column by column. At size 2 the
// library writes the same bytes to both rows, so at an odd x it copies the neighbours downwards.
template <int SIZE>
static void drawIndexedGlyph(const uint8_t* columns, uint32_t x, uint32_t y) {
  const int stride = gb.display._width >> 1, width = Image::fontWidth, height = Image::fontHeight;
  const uint32_t pen = penInk(), background = uint16_t(Image::bgcolor.c);
  const auto whole = [](uint32_t ink) { return uint8_t(ink | ink >> 8); };
  const bool isOpaque = SIZE == 1 ? pen != background
                        : x & 1   ? pen >> 8 != background >> 8
                                  : whole(pen) != whole(background);
  const uint32_t rows = height < 8 ? (1 << height) - 1 : 0xff;
  for (int column = 0; column < width; column++, x += SIZE) {
    uint8_t* const top = bytesOf(gb.display) + y * stride + x / 2;
    const auto dot = [=](int offset, uint32_t ink) __attribute__((always_inline)) {
      uint8_t* const to = top + offset;
      if (SIZE == 1) return paintIndex(to, x & 1, ink);
      if (x % 2 == 0) return void(to[0] = to[stride] = whole(ink));
      to[0] = to[stride] = (to[0] & 0xf0) | ink >> 8;
      to[1] = to[stride + 1] = (to[1] & 0x0f) | ink;
    };
    uint32_t bits = column < width - 1 ? columns[column] & rows : 0;
    if (isOpaque) {
      for (int row = 0; row < height; row++, bits >>= 1) {
        dot(row * SIZE * stride, bits & 1 ? pen : background);
      }
    }
    for (int offset = 0; bits != 0; bits >>= 1, offset += SIZE * stride) {
      if (bits & 1) dot(offset, pen);
    }
  }
}

static void drawIndexedGlyph(const uint8_t* columns) {
  const Image& display = gb.display;
  const int x = display.cursorX, y = display.cursorY, size = display.fontSize;
  const int width = display.fontWidth, height = display.fontHeight;
  const int spareColumns = display._width - x - width * size;
  const int spareRows = display._height - y - height * size;
  if (x >= 0 && y >= 0) {
    if (size == 1 && spareColumns >= 0 && spareRows >= 0) return drawIndexedGlyph<1>(columns, x, y);
    if (size == 2 && spareColumns > 0 && spareRows > 0) return drawIndexedGlyph<2>(columns, x, y);
  }
  const uint32_t pen = penInk(), background = uint16_t(display.bgcolor.c);
  for (int column = 0; column < width; column++) {
    uint32_t bits = column < width - 1 ? columns[column] : 0;
    for (int row = 0; row < height; row++, bits >>= 1) {
      if (!(bits & 1) && background == pen) continue;
      fillBox(display, x + column * size, y + row * size, size, size, bits & 1 ? pen : background);
    }
  }
}

// Draws at the cursor. A column's bit 0 is its top row, and the cell's last column is blank.
static void drawGlyph(const uint8_t* columns) {
  if (isIndexed(gb.display)) return drawIndexedGlyph(columns);
  const Image& display = gb.display;
  const int x = display.cursorX, y = display.cursorY, size = display.fontSize;
  const int width = display.fontWidth, height = display.fontHeight;
  const uint32_t pen = penInk(), background = uint16_t(display.bgcolor.c);
  if (background != pen) fillBox(display, x, y, width * size, height * size, background);

  const bool isPlain = size == 1 && x >= 0 && y >= 0 && x + width <= 80 && y + height <= 64;
  const uint32_t rows = height < 8 ? (1 << height) - 1 : 0xff;
  for (int column = 0; column < width - 1; column++) {
    uint32_t bits = columns[column] & rows;
    if (isPlain) {
      uint16_t* top = display._buffer + y * 80 + x + column;
      for (int offset = 0; bits != 0; bits >>= 1, offset += 80) {
        if (bits & 1) top[offset] = pen;
      }
    }
    for (int row = y; bits != 0; bits >>= 1, row += size) {
      if (bits & 1) fillBox(display, x + column * size, row, size, size, pen);
    }
  }
}

// clear() brings back the library's font. Whenever that one is in force, text is drawn with ours.
static const uint8_t* libraryFont;

// Three columns for each ASCII character from the space on.
static const uint8_t fontGlyphs[][3] = {
  {0x00, 0x00, 0x00}, {0x00, 0x17, 0x00}, {0x03, 0x00, 0x03}, {0x1f, 0x0a, 0x1f},  // space ! " #
  {0x12, 0x3f, 0x09}, {0x19, 0x04, 0x13}, {0x0a, 0x15, 0x1a}, {0x00, 0x03, 0x00},  // $ % & '
  {0x00, 0x0e, 0x11}, {0x11, 0x0e, 0x00}, {0x05, 0x02, 0x05}, {0x04, 0x0e, 0x04},  // ( ) * +
  {0x20, 0x10, 0x00}, {0x04, 0x04, 0x04}, {0x00, 0x10, 0x00}, {0x18, 0x04, 0x03},  // , - . /
  {0x1f, 0x11, 0x1f}, {0x12, 0x1f, 0x10}, {0x19, 0x15, 0x12}, {0x11, 0x15, 0x1f},  // 0 1 2 3
  {0x07, 0x04, 0x1f}, {0x17, 0x15, 0x09}, {0x1e, 0x15, 0x1d}, {0x01, 0x19, 0x07},  // 4 5 6 7
  {0x1f, 0x15, 0x1f}, {0x17, 0x15, 0x0f}, {0x00, 0x12, 0x00}, {0x20, 0x12, 0x00},  // 8 9 : ;
  {0x04, 0x0a, 0x11}, {0x0a, 0x0a, 0x0a}, {0x11, 0x0a, 0x04}, {0x01, 0x15, 0x02},  // < = > ?
  {0x0e, 0x11, 0x16}, {0x1e, 0x05, 0x1e}, {0x1f, 0x15, 0x0a}, {0x0e, 0x11, 0x11},  // @ A B C
  {0x1f, 0x11, 0x0e}, {0x1f, 0x15, 0x11}, {0x1f, 0x05, 0x01}, {0x0e, 0x11, 0x1d},  // D E F G
  {0x1f, 0x04, 0x1f}, {0x11, 0x1f, 0x11}, {0x08, 0x10, 0x0f}, {0x1f, 0x04, 0x1b},  // H I J K
  {0x1f, 0x10, 0x10}, {0x1f, 0x06, 0x1f}, {0x1f, 0x01, 0x1f}, {0x0e, 0x11, 0x0e},  // L M N O
  {0x1f, 0x05, 0x02}, {0x0e, 0x11, 0x2e}, {0x1f, 0x05, 0x1a}, {0x12, 0x15, 0x09},  // P Q R S
  {0x01, 0x1f, 0x01}, {0x1f, 0x10, 0x1f}, {0x07, 0x18, 0x07}, {0x1f, 0x0c, 0x1f},  // T U V W
  {0x1b, 0x04, 0x1b}, {0x03, 0x1c, 0x03}, {0x19, 0x15, 0x13}, {0x00, 0x1f, 0x11},  // X Y Z [
  {0x03, 0x04, 0x18}, {0x11, 0x1f, 0x00}, {0x02, 0x01, 0x02}, {0x20, 0x20, 0x20},  // backslash ] ^ _
  {0x01, 0x02, 0x00}, {0x0c, 0x12, 0x1e}, {0x1f, 0x12, 0x0c}, {0x0c, 0x12, 0x12},  // ` a b c
  {0x0c, 0x12, 0x1f}, {0x0c, 0x16, 0x14}, {0x04, 0x1f, 0x05}, {0x24, 0x2a, 0x1e},  // d e f g
  {0x1f, 0x02, 0x1c}, {0x00, 0x1d, 0x00}, {0x20, 0x20, 0x1d}, {0x1f, 0x04, 0x1a},  // h i j k
  {0x00, 0x0f, 0x10}, {0x1e, 0x06, 0x1e}, {0x1e, 0x02, 0x1c}, {0x0c, 0x12, 0x0c},  // l m n o
  {0x3e, 0x12, 0x0c}, {0x0c, 0x12, 0x3e}, {0x1e, 0x04, 0x02}, {0x14, 0x12, 0x0a},  // p q r s
  {0x02, 0x0f, 0x12}, {0x0e, 0x10, 0x1e}, {0x0e, 0x10, 0x0e}, {0x1e, 0x18, 0x1e},  // t u v w
  {0x12, 0x0c, 0x12}, {0x26, 0x28, 0x1e}, {0x1a, 0x12, 0x16}, {0x04, 0x1f, 0x11},  // x y z {
  {0x00, 0x1f, 0x00}, {0x11, 0x1f, 0x04}, {0x0c, 0x04, 0x06},  // | } ~
};

struct ExtraGlyph {
  uint16_t code;
  uint8_t columns[3];
};

// The last stands for every character that the font lacks.
static const ExtraGlyph extraGlyphs[] = {
  {0x00a0, {0x00, 0x00, 0x00}}, {0x00a1, {0x00, 0x1d, 0x00}},  // space ¡
  {0x00ab, {0x04, 0x0e, 0x0a}}, {0x00b0, {0x02, 0x05, 0x02}},  // « °
  {0x00b7, {0x00, 0x04, 0x00}}, {0x00bb, {0x0a, 0x0e, 0x04}},  // · »
  {0x00bf, {0x08, 0x15, 0x10}}, {0x00c0, {0x19, 0x0d, 0x18}},  // ¿ À
  {0x00c1, {0x18, 0x0d, 0x19}}, {0x00c2, {0x19, 0x0d, 0x19}},  // Á Â
  {0x00c4, {0x19, 0x0c, 0x19}}, {0x00c6, {0x1e, 0x0f, 0x15}},  // Ä Æ
  {0x00c7, {0x0e, 0x31, 0x11}}, {0x00c8, {0x3f, 0x2a, 0x22}},  // Ç È
  {0x00c9, {0x3e, 0x2a, 0x23}}, {0x00ca, {0x3e, 0x2b, 0x22}},  // É Ê
  {0x00cb, {0x3f, 0x2a, 0x23}}, {0x00cd, {0x14, 0x1d, 0x15}},  // Ë Í
  {0x00ce, {0x14, 0x1d, 0x14}}, {0x00cf, {0x15, 0x1c, 0x15}},  // Î Ï
  {0x00d1, {0x1d, 0x05, 0x1d}}, {0x00d3, {0x1c, 0x15, 0x1d}},  // Ñ Ó
  {0x00d4, {0x1c, 0x15, 0x1c}}, {0x00d6, {0x1d, 0x14, 0x1d}},  // Ô Ö
  {0x00d7, {0x0a, 0x04, 0x0a}}, {0x00d9, {0x1d, 0x11, 0x1c}},  // × Ù
  {0x00da, {0x1c, 0x11, 0x1d}}, {0x00db, {0x1c, 0x11, 0x1c}},  // Ú Û
  {0x00dc, {0x1d, 0x10, 0x1d}}, {0x00df, {0x3e, 0x15, 0x0a}},  // Ü ß
  {0x00e0, {0x09, 0x15, 0x1c}}, {0x00e1, {0x08, 0x15, 0x1d}},  // à á
  {0x00e2, {0x09, 0x15, 0x1d}}, {0x00e4, {0x09, 0x14, 0x1d}},  // â ä
  {0x00e6, {0x1a, 0x1e, 0x16}}, {0x00e7, {0x0c, 0x32, 0x12}},  // æ ç
  {0x00e8, {0x0d, 0x16, 0x14}}, {0x00e9, {0x0c, 0x16, 0x15}},  // è é
  {0x00ea, {0x0e, 0x15, 0x16}}, {0x00eb, {0x0d, 0x16, 0x15}},  // ê ë
  {0x00ed, {0x00, 0x1d, 0x01}}, {0x00ee, {0x02, 0x19, 0x02}},  // í î
  {0x00ef, {0x01, 0x1c, 0x01}}, {0x00f1, {0x1d, 0x05, 0x19}},  // ï ñ
  {0x00f3, {0x08, 0x15, 0x09}}, {0x00f4, {0x09, 0x15, 0x09}},  // ó ô
  {0x00f6, {0x09, 0x14, 0x09}}, {0x00f7, {0x04, 0x15, 0x04}},  // ö ÷
  {0x00f9, {0x0d, 0x11, 0x1c}}, {0x00fa, {0x0c, 0x11, 0x1d}},  // ù ú
  {0x00fb, {0x0d, 0x11, 0x1d}}, {0x00fc, {0x0d, 0x10, 0x1d}},  // û ü
  {0x00ff, {0x25, 0x28, 0x1d}}, {0x0152, {0x0e, 0x1f, 0x15}},  // ÿ Œ
  {0x0153, {0x1e, 0x1a, 0x16}}, {0x0178, {0x05, 0x18, 0x05}},  // œ Ÿ
  {0x2013, {0x04, 0x04, 0x04}}, {0x2014, {0x04, 0x04, 0x04}},  // – —
  {0x2018, {0x00, 0x03, 0x00}}, {0x2019, {0x00, 0x03, 0x00}},  // ‘ ’
  {0x201c, {0x03, 0x00, 0x03}}, {0x201d, {0x03, 0x00, 0x03}},  // “ ”
  {0x2022, {0x06, 0x06, 0x00}}, {0x2026, {0x10, 0x00, 0x10}},  // • …
  {0x202f, {0x00, 0x00, 0x00}}, {0x20ac, {0x0e, 0x1b, 0x11}},  // space €
  {0x2190, {0x04, 0x0e, 0x1f}}, {0x2191, {0x02, 0x1f, 0x02}},  // ← ↑
  {0x2192, {0x1f, 0x0e, 0x04}}, {0x2193, {0x08, 0x1f, 0x08}},  // → ↓
  {0x2588, {0x1f, 0x1f, 0x1f}}, {0x2665, {0x0e, 0x1c, 0x0e}},  // █ ♥
  {0xfffd, {0x15, 0x0a, 0x15}},  // other
};

// A character's columns in the font that is in force.
static const uint8_t* findGlyph(uint32_t code) {
  if (gb.display.font != libraryFont) {
    const uint32_t place = code > 0xff ? '?' : code > 0x7f ? code - 32 : code;
    return gb.display.font + place * (gb.display.fontWidth - 1);
  }
  if (code >= ' ' && code <= '~') return fontGlyphs[code - ' '];
  const ExtraGlyph* extra = extraGlyphs;
  while (extra->code != code && extra->code != 0xfffd) extra++;
  return extra->columns;
}

// Moves the cursor as the library does.
static void printCharacter(uint32_t code) {
  if (code == '\r') return;
  Image& display = gb.display;
  const int advance = display.fontWidth * display.fontSize;
  const int lineHeight = display.fontHeight * display.fontSize;
  if (code == '\n' || (display.textWrap && display.cursorX + advance > display._width)) {
    display.cursorX = 0;
    display.cursorY += lineHeight;
  }
  if (code != '\n') {
    drawGlyph(findGlyph(code));
    display.cursorX += advance;
  } else if (display.textWrap && display.cursorY + lineHeight >= display._height) {
    display.cursorY = 0;
  }
}

inline void printPieces(const char* text) {
  while (*text != '\0') {
    // In UTF-8, the first byte tells how many more follow, each with six bits.
    uint32_t code = uint8_t(*text++);
    int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : 0;
    if (more > 0) code &= 0x3f >> more;
    for (; more > 0; more--) code = code << 6 | (*text++ & 0x3f);
    printCharacter(code);
  }
}

inline void printPieces(bool value) {
  printPieces(value ? "true" : "false");
}

template <typename Integer>
inline void printPieces(Integer value) {
  const Digits digits(static_cast<int64_t>(value));
  printPieces(digits.text);
}

template <typename First, typename Second, typename... Rest>
inline void printPieces(First first, Second second, Rest... rest) {
  printPieces(first);
  printPieces(second, rest...);
}

template <typename... Values>
__attribute__((always_inline)) inline void print(const Values&... values) {
  printPieces(textPiece(values)...);
}

uint64_t randomState;

// state = state * 6364136223846793005 + 1, giving bits 32 to 62. The core multiplies only 32 bits
// by 32 into 32, so the carry out of the low word is worked out from 16-bit halves.
inline uint32_t nextRandom() {
  const uint32_t low = randomState;
  uint32_t high = randomState >> 32;
  high = high * 0x4c957f2d + low * 0x5851f42d;
  const uint32_t bottom = (low & 0xffff) * 0x7f2d + 1;
  const uint32_t middle = (low & 0xffff) * 0x4c95 + (low >> 16) * 0x7f2d + (bottom >> 16);
  high += (low >> 16) * 0x4c95 + (middle >> 16);
  randomState = uint64_t(high) << 32 | (middle << 16 | (bottom & 0xffff));
  return high & 0x7fffffff;
}

// A draw modulo a limit below 2^15, with no division. The inverse is 2^(16 + bits) / limit, where
// 2^bits < limit < 2^(bits + 1). Two estimates of the quotient leave less than twice the limit.
inline uint32_t randomBelow(uint32_t limit, uint32_t inverse, uint32_t bits) {
  uint32_t rest = nextRandom();
  rest -= ((rest >> 15) * inverse >> 1 >> bits) * limit;
  rest -= (rest * (inverse >> 1) >> 15 >> bits) * limit;
  return rest >= limit ? rest - limit : rest;
}

inline int32_t randomBelow(int32_t limit) {
  return limit == 0 ? 0 : int32_t(nextRandom()) % limit;
}

inline int32_t randomBetween(int32_t low, int32_t limit) {
  return low >= limit ? low : uint32_t(low) + randomBelow(uint32_t(limit) - low);
}

// A constant limit picks its cheapest form while compiling.
__attribute__((always_inline)) inline int32_t random(int32_t limit) {
  if (!__builtin_constant_p(limit) || limit <= 0) return randomBelow(limit);
  if ((limit & (limit - 1)) == 0) return nextRandom() & (limit - 1);
  if (limit > 0x8000) return randomBelow(limit);
  const int bits = 31 - __builtin_clz(limit);
  return randomBelow(limit, (0x10000u << bits) / limit, bits);
}

__attribute__((always_inline)) inline int32_t random(int32_t low, int32_t limit) {
  if (!__builtin_constant_p(low) || !__builtin_constant_p(limit)) return randomBetween(low, limit);
  return low >= limit ? low : uint32_t(low) + random(uint32_t(limit) - low);
}

// Defined even for the smallest integer over -1.
template <typename Integer>
constexpr Integer remainder(Integer a, Integer b) {
  return b < 1 && b + 1 == 0 ? 0 : a % b;
}

constexpr SaveDefault saveDefault(uint16_t block, uint8_t type, int32_t value, const void* data,
                                  uint32_t length) {
  return type == SAVETYPE_INT ? SaveDefault{block, type, {.ival = value}, 0}
                              : SaveDefault{block, type, {.ptr = data}, length};
}

template <typename T>
constexpr Span<T> spanOf(T* data, int32_t length) {
  return Span<T>(data, length);
}

// Counts UTF-16 units, as JavaScript does: a character of four bytes takes two.
inline int32_t stringLength(const char* text) {
  int32_t length = 0;
  for (; *text != '\0'; text++) {
    const uint8_t first = *text;
    length += first >= 0xf0 ? 2 : (first & 0xc0) != 0x80;
  }
  return length;
}

// The console returns a struct through memory, so wrappers must vanish even when size comes first.
// In a build that is not optimised, forcing them inline would only slow the compiler down.
#ifdef __OPTIMIZE__
#define GBTS_INLINE __attribute__((always_inline)) inline
#else
#define GBTS_INLINE inline
#endif

// One copy of a function whose result depends on its operands alone, so that equal calls can merge.
#define GBTS_PURE __attribute__((noinline, const)) inline

// A function of Thumb instructions alone. Two 64-bit operands arrive in r1:r0 and r3:r2, and the
// result leaves in r1:r0. Each has a twin in C++ for other processors.
#define GBTS_ASSEMBLY __attribute__((naked, noinline, const)) inline

// The core multiplies only 32 bits by 32 into 32.
#ifdef __ARM_ARCH_6M__
GBTS_ASSEMBLY uint64_t fullProduct(uint32_t, uint32_t) {
  asm(R"(.syntax unified
      lsrs  r2, r0, #16
      uxth  r0, r0
      lsrs  r3, r1, #16
      uxth  r1, r1
      mov   ip, r4
      movs  r4, r0
      muls  r0, r1
      muls  r4, r3
      muls  r3, r2
      muls  r2, r1
      lsrs  r1, r4, #16
      lsls  r4, #16
      adds  r0, r4
      adcs  r1, r3
      lsrs  r3, r2, #16
      lsls  r2, #16
      adds  r0, r2
      adcs  r1, r3
      mov   r4, ip
      bx    lr)");
}
#else
inline uint64_t fullProduct(uint32_t a, uint32_t b) { return uint64_t(a) * b; }
#endif

// a * b / c as JavaScript works it out, rounded down or towards 0. Below 2^53 the product is exact,
// and the ratio is never so near a whole number that it would be rounded to it. Above, both
// roundings are imitated, so that a game of integers needs no code for fractions.
GBTS_PURE int64_t wideProductOver(int32_t a, int32_t b, int64_t c, bool roundsDown) {
  if (c == 0) return 0;
  const bool isNegative = ((a ^ b) < 0) != (c < 0);
  const uint64_t divisor = c < 0 ? -uint64_t(c) : c;
  uint64_t product = fullProduct(a < 0 ? -uint32_t(a) : a, b < 0 ? -uint32_t(b) : b);
  uint32_t step = 1;
  for (uint32_t top = product >> 53; top != 0; top >>= 1) step <<= 1;
  if (step > 1) product = (product + step / 2 - ((product & step) == 0)) & -uint64_t(step);

  const bool isSmall = (product | divisor) >> 32 == 0;
  uint64_t size = isSmall ? uint32_t(product) / uint32_t(divisor) : product / divisor;
  uint64_t rest = product - size * divisor;
  if (step > 1 && rest != 0) {
    // Half of the quotient's last place, times the divisor. A tie goes to the even neighbour.
    const int32_t shift = __builtin_clzll(size | 1) - 10;
    const uint64_t half = shift > 0 ? divisor >> shift : 0;
    const bool staysEven = shift == 1 && size % 2 == 0 && rest <= half;
    if (divisor - rest <= half && !staysEven) size++, rest = 0;
    if (rest <= half) rest = 0;
  }
  if (isNegative && roundsDown && rest != 0) size++;
  return isNegative ? -int64_t(size) : int64_t(size);
}

GBTS_INLINE constexpr uint64_t joinWords(uint32_t high, uint32_t low) {
  return uint64_t(high) << 32 | low;
}

// For a result that fits in 32 bits. A constant power of two, as in fixed point, takes only a shift.
GBTS_INLINE int32_t productOver(int32_t a, int32_t b, int32_t c, bool roundsDown) {
  if (!__builtin_constant_p(c) || c < 1 || c > 1 << 21 || (c & (c - 1)) != 0) {
    return wideProductOver(a, b, c, roundsDown);
  }
  int64_t product =
      fullProduct(a, b) - joinWords((a >> 31 & uint32_t(b)) + (b >> 31 & uint32_t(a)), 0);
  if (!roundsDown && product < 0) product += c - 1;
  return product >> __builtin_ctz(c);
}

GBTS_INLINE int32_t truncOfProductOver(int32_t a, int32_t b, int32_t c) {
  return productOver(a, b, c, false);
}

// The title screen leaves A down. The game starts once no button is down or just released.
static void waitForIdleButtons() {
  for (bool isBusy = true; isBusy;) {
    gb.waitForUpdate();
    isBusy = false;
    for (uint8_t number = 0; number < 8; number++) {
      const Button button = Button(number);
      isBusy |= gb.buttons.timeHeld(button) > 0 || gb.buttons.released(button);
    }
  }
}

// The library has seeded its own generator from the clock and analogue noise.
static void seedFromLibrary() {
  const uint32_t high = ::random(0x10000);
  const uint32_t seed = high << 16 | ::random(0x10000);
  randomState = seed != 0 ? seed : 1;
}

}  // namespace gbts
}  // namespace game
