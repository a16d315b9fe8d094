#include "../board/board.h"
#include "Arduino.h"

Serial_ SerialUSB;

size_t Serial_::write(uint8_t byte) { return write(&byte, 1); }

// The emulated board reads the log at this function's entry, so it must stay a function.
__attribute__((noinline)) size_t Serial_::write(const uint8_t *bytes, size_t count) {
  board::log(bytes, count);
  return count;
}
