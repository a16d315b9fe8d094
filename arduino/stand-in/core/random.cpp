#include "../board/board.h"
#include "Arduino.h"

static uint64_t state = 1;

__attribute__((noinline)) static int32_t draw() {
  state = state * 6364136223846793005ULL + 1;
  return (state >> 32) & 0x7fffffff;
}

void randomSeed(uint32_t seed) {
  if (seed) state = seed;
}

__attribute__((noinline)) long random(long limit) {
  uint16_t half;
  if (limit == 0x10000 && board::nextSeedHalf(half)) return half;
  return (int32_t)limit ? draw() % (int32_t)limit : 0;
}

long random(long from, long limit) {
  if ((int32_t)from >= (int32_t)limit) return (int32_t)from;
  int32_t span = (uint32_t)limit - (uint32_t)from;
  return (int32_t)((uint32_t)from + (uint32_t)random(span));
}
