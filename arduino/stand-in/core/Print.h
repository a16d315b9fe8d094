#pragma once

#include <stddef.h>
#include <stdint.h>

#define BIN 2
#define OCT 8
#define DEC 10
#define HEX 16

// There is no overload for bool or for 64-bit integers, so the same calls are ambiguous here as
// on the console.
class Print {
 public:
  virtual size_t write(uint8_t byte) = 0;
  virtual size_t write(const uint8_t *bytes, size_t count);
  size_t write(const char *text);
  size_t write(const char *text, size_t count) { return write((const uint8_t *)text, count); }

  size_t print(const char text[]);
  size_t print(char character);
  size_t print(unsigned char value, int base = DEC);
  size_t print(int value, int base = DEC);
  size_t print(unsigned int value, int base = DEC);
  size_t print(long value, int base = DEC);
  size_t print(unsigned long value, int base = DEC);
  size_t print(double value, int decimals = 2);

  size_t println();
  size_t println(const char text[]) { return endLine(print(text)); }
  size_t println(char character) { return endLine(print(character)); }
  size_t println(unsigned char value, int base = DEC) { return endLine(print(value, base)); }
  size_t println(int value, int base = DEC) { return endLine(print(value, base)); }
  size_t println(unsigned int value, int base = DEC) { return endLine(print(value, base)); }
  size_t println(long value, int base = DEC) { return endLine(print(value, base)); }
  size_t println(unsigned long value, int base = DEC) { return endLine(print(value, base)); }
  size_t println(double value, int decimals = 2) { return endLine(print(value, decimals)); }

 private:
  size_t endLine(size_t written) { return written + println(); }
};
