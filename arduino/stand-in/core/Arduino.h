// A stand-in for the Arduino SAMD core: its names, overloads and macros, as a game meets them.
#pragma once

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "Print.h"
#include "binary.h"

typedef bool boolean;
typedef uint8_t byte;
typedef uint16_t word;

extern "C" {
void setup(void);
void loop(void);
uint32_t millis(void);
}

long random(long limit);
long random(long from, long limit);
void randomSeed(uint32_t seed);

class Serial_ : public Print {
 public:
  using Print::write;
  void begin(uint32_t) {}
  explicit operator bool() { return true; }
  size_t write(uint8_t byte) override;
  size_t write(const uint8_t *bytes, size_t count) override;
};
extern Serial_ SerialUSB;

#define LOW (0x0)
#define HIGH (0x1)
#define CHANGE 2
#define PI 3.14159265358979323846
#define PROGMEM
#define F(text) (text)

// These evaluate their arguments more than once, as on the console.
#undef abs
#define abs(x) ((x) > 0 ? (x) : -(x))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define constrain(x, low, high) ((x) < (low) ? (low) : min(x, high))
#define round(x) ((long)((x) < 0 ? (x) - 0.5 : (x) + 0.5))
#define sq(x) ((x) * (x))
#define radians(angle) ((angle) * (PI / 180))
#define degrees(angle) ((angle) * (180 / PI))

#define bit(n) (1UL << (n))
#define bitRead(x, n) (((x) >> (n)) & 1)
#define bitSet(x, n) ((x) |= bit(n))
#define bitClear(x, n) ((x) &= ~bit(n))
#define bitWrite(x, n, on) ((on) ? bitSet(x, n) : bitClear(x, n))
#define lowByte(x) ((uint8_t)(x))
#define highByte(x) ((uint8_t)((x) >> 8))

inline uint16_t makeWord(uint16_t both) { return both; }
inline uint16_t makeWord(uint8_t high, uint8_t low) { return high << 8 | low; }
#define word(...) makeWord(__VA_ARGS__)
