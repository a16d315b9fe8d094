#include "Arduino.h"

size_t Print::write(const uint8_t *bytes, size_t count) {
  size_t written = 0;
  for (size_t i = 0; i < count; i++) written += write(bytes[i]);
  return written;
}

size_t Print::write(const char *text) { return text ? write(text, strlen(text)) : 0; }

size_t Print::print(const char text[]) { return write(text); }
size_t Print::print(char character) { return write((uint8_t)character); }
size_t Print::print(unsigned char value, int base) { return print((unsigned long)value, base); }
size_t Print::print(int value, int base) { return print((long)value, base); }
size_t Print::print(unsigned int value, int base) { return print((unsigned long)value, base); }
size_t Print::println() { return write("\r\n"); }

// A long is cut to 32 bits, which is its size on the console.
size_t Print::print(long value, int base) {
  if (base != DEC || (int32_t)value >= 0) return print((unsigned long)value, base);
  size_t sign = print('-');
  return sign + print(0 - (unsigned long)value, base);
}

size_t Print::print(unsigned long value, int base) {
  char digits[33] = {};
  char *first = digits + 32;
  uint32_t rest = value;
  do {
    uint32_t digit = rest % base;
    *--first = digit + (digit < 10 ? '0' : 'A' - 10);
    rest /= base;
  } while (rest);
  return write(first);
}

size_t Print::print(double value, int decimals) {
  size_t written = value < 0 ? print('-') : 0;
  double half = 0.5;
  for (int i = 0; i < decimals; i++) half /= 10;
  double rest = fabs(value) + half;
  for (int place = 0; place <= decimals; place++) {
    if (place == 1) written += print('.');
    unsigned long whole = rest;
    written += print(whole);
    rest = (rest - whole) * 10;
  }
  return written;
}
