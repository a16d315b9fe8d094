// Runs a sketch as a program of this computer. It reads a run's inputs from stdin and writes what
// happens to stdout; emulator/backends/host.ts is the other end.
#include <stdio.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "../library/Gamebuino-Meta.h"
#include "board.h"

// A sketch whose game takes messages has its own definition, which replaces this one.
namespace game {
namespace gbts {
__attribute__((weak)) void (*volatile beforeLoop)(void (*receive)(int32_t));
}
}  // namespace game

namespace {

enum Record : uint32_t { LOG, SOUND, EFFECT, PLAY, FRAME, HALT, END };
const uint8_t REPAINT = 1 << (int)Button::home;

struct {
  uint32_t seed, language, volume, mute, frames;
} inputs;
board::Card theCard;
bool begun, looping;
uint32_t frame, wordsLeft, seedHalvesLeft = 2;

void readBytes(void *into, size_t size) {
  if (fread(into, 1, size, stdin) != size) board::halt("the run's inputs are cut short");
}

uint32_t readWord() {
  uint32_t value;
  readBytes(&value, 4);
  return value;
}

// Flushed at once, so that a crash loses nothing that came before it.
void send(Record record, const void *bytes, size_t size, const void *more = "", size_t extra = 0) {
  const uint32_t header[] = {record, (uint32_t)(size + extra)};
  fwrite(header, 4, 2, stdout);
  fwrite(bytes, 1, size, stdout);
  fwrite(more, 1, extra, stdout);
  fflush(stdout);
}

void deliverWords(void (*receive)(int32_t)) {
  for (; wordsLeft; wordsLeft--) receive(readWord());
}

// The next frame's buttons. The frame before may ask too, any number of times or never.
uint8_t nextButtons() {
  static uint32_t readFor, mask;
  if (readFor != frame + 1) {
    deliverWords([](int32_t) {});  // Those that the last frame did not take.
    mask = readWord();
    readFor = frame + 1;
  }
  return mask;
}

}  // namespace

namespace board {

Card &card() { return theCard; }

void applySettings() {
  gb.language.setCurrentLang((Gamebuino_Meta::LangCode)inputs.language);
  gb.sound.setVolume(inputs.volume);
  if (inputs.mute) gb.sound.mute();
  begun = true;
}

uint8_t readButtons() {
  if (!looping) return 0;
  if (frame == inputs.frames) {
    send(END, theCard.file, theCard.size);
    _Exit(0);
  }
  const uint8_t down = nextButtons() & ~REPAINT;
  frame++;
  wordsLeft = readWord();
  return down;
}

void showFrame(const uint16_t *screen, const uint16_t *lights) {
  struct {
    uint16_t lights[8], millis, width, height, palette[16];
  } rest;
  memcpy(rest.lights, lights, sizeof rest.lights);
  rest.millis = gb.getTimePerFrame() + 1;
  rest.width = gb.display.width();
  rest.height = gb.display.height();
  const size_t paletteBytes = gb.display.colorMode == ColorMode::index ? sizeof rest.palette : 0;
  memcpy(rest.palette, gb.display.getPalette(), paletteBytes);
  const size_t restBytes = sizeof rest - sizeof rest.palette + paletteBytes;
  if (frame > 0) send(FRAME, screen, 80 * 64 * 2, &rest, restBytes);
  if (!looping || frame == inputs.frames) return;
  // This is how the HOME menu leaves the buttons.
  if (nextButtons() & REPAINT) gb.buttons.states[(int)Button::home] = 0xFFFF;
}

void halt(const char *reason) {
  send(HALT, reason, strlen(reason));
  _Exit(0);
}

void log(const uint8_t *bytes, size_t count) { send(LOG, bytes, count); }

void noteSound(SoundCall call, uint32_t first, uint32_t second) {
  const uint32_t words[] = {(uint32_t)call, first, second};
  if (begun) send(SOUND, words, sizeof words);
}

void noteEffect(const void *steps) {
  auto *step = (const Gamebuino_Meta::Sound_FX *)steps;
  size_t count = 1;
  while (step[count - 1].continue_flag) count++;
  send(EFFECT, steps, count * sizeof *step);
}

void notePattern(const uint16_t *pattern, bool loops) {
  size_t count = 0;
  for (; pattern[count] != 0; count++) {
    while (pattern[count] & 1) count++;
  }
  send(PLAY, &loops, 1, pattern, 2 * (count + 1));
}

void noteVoice(const void *fields) {
  struct {
    const uint8_t *bytes;
    uint32_t size;
    bool loops;
  } voice;
  memcpy(&voice, fields, sizeof voice);
  send(PLAY, &voice.loops, 1, voice.bytes, voice.size);
}

bool nextSeedHalf(uint16_t &half) {
  if (looping || seedHalvesLeft == 0) return false;
  half = inputs.seed >> 16 * --seedHalvesLeft;
  return true;
}

}  // namespace board

int main() {
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  readBytes(&inputs, sizeof inputs);
  readBytes(&theCard, offsetof(board::Card, file));
  readBytes(theCard.file, theCard.size);
  game::gbts::beforeLoop = deliverWords;
  setup();
  looping = true;
  for (;;) loop();
}
