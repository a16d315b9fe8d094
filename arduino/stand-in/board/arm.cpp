// Runs a sketch on the console's processor and memory map. emulator/backends/firmware/ boots the
// result as it boots a real firmware; only the card is simpler.
#include <Arduino.h>

#include "board.h"

// From console.ld.
typedef void (*Function)();
extern "C" uint32_t stackTop, dataImage, dataStart, dataEnd, zeroedEnd;
extern "C" Function constructorsStart[], constructorsEnd[];

static volatile uint32_t &port(uint32_t address) { return *(volatile uint32_t *)address; }

static const uint32_t PORT_B_OUTPUTS = 0x41004488, PORT_B_CLEAR = 0x41004494;
static const uint32_t PORT_B_SET = 0x41004498, SPI_DATA = 0x42001828, BUTTONS_SELECT = 1 << 3;

extern "C" void reset() {
  port(PORT_B_SET) = BUTTONS_SELECT;
  port(PORT_B_OUTPUTS) = BUTTONS_SELECT;
  memcpy(&dataStart, &dataImage, (char *)&dataEnd - (char *)&dataStart);
  memset(&dataEnd, 0, (char *)&zeroedEnd - (char *)&dataEnd);
  for (Function *construct = constructorsStart; construct < constructorsEnd; construct++) {
    (*construct)();
  }
  setup();
  for (;;) loop();
}

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t *stack;
  Function start;
  Function interrupts[43];
} vectors = {&stackTop, reset, {}};

// A console is switched off, never shut down, so nothing is destroyed.
void *__dso_handle;
extern "C" int __aeabi_atexit(void *, void (*)(void *), void *) { return 0; }
extern "C" void __cxa_pure_virtual() { __builtin_trap(); }
__attribute__((weak)) void operator delete(void *) noexcept {}

namespace board {

Card &card() { return *(Card *)0x70000000; }

// The emulated board calls the library's setters itself, and takes the frame from memory.
void applySettings() {}
void showFrame(const uint16_t *, const uint16_t *) {}

void halt(const char *) { __builtin_trap(); }

uint8_t readButtons() {
  port(PORT_B_CLEAR) = BUTTONS_SELECT;
  port(SPI_DATA) = 1;
  uint8_t down = ~port(SPI_DATA);
  port(PORT_B_SET) = BUTTONS_SELECT;
  spend<815>();
  return down;
}

}  // namespace board
