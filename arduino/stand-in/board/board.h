// What the stand-in asks of the machine under it: host.cpp for this computer, arm.cpp for the
// emulated console.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace board {

// The SD card, reduced to the one file that a game can reach.
struct Card {
  uint32_t inserted;
  uint32_t size;  // 0 when there is no file
  char signature[4];  // the start of the sketch's name, which begins its save file
  uint8_t file[1 << 20];
};
Card &card();

// Called as gb.begin() ends, to set the language, the volume and mute.
void applySettings();

uint8_t readButtons();
void showFrame(const uint16_t *screen, const uint16_t *lights);

[[noreturn]] void halt(const char *reason);

enum class SoundCall { tone, stop, playOK, playCancel, playTick, setVolume, mute, unmute };

// Spends about that many cycles. It stands for work that the real library does on behalf of display
// modes and hardware that the stand-in lacks, so that a profile is not flattering.
template <unsigned CYCLES>
inline __attribute__((always_inline)) void spend() {
#ifdef __thumb__
  unsigned turns = CYCLES / 3;
  asm volatile("1: sub %0, #1\nbne 1b" : "+l"(turns) : : "cc");
#endif
}

#ifdef __thumb__
// The emulated console watches the calls themselves, as it does in the real library.
inline void log(const uint8_t *, size_t) {}
inline void noteSound(SoundCall, uint32_t = 0, uint32_t = 0) {}
inline void noteEffect(const void *) {}
inline void notePattern(const uint16_t *, bool) {}
inline void noteVoice(const void *) {}
inline bool nextSeedHalf(uint16_t &) { return false; }
#else
void log(const uint8_t *bytes, size_t count);
void noteSound(SoundCall call, uint32_t first = 0, uint32_t second = 0);
void noteEffect(const void *steps);
void notePattern(const uint16_t *pattern, bool loops);
// Takes the first fields of a sketch's gbts::Voice.
void noteVoice(const void *fields);
bool nextSeedHalf(uint16_t &half);
#endif

}  // namespace board
