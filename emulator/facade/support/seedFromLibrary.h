// The library has seeded its own generator from the clock and analogue noise.
static void seedFromLibrary() {
  const uint32_t high = ::random(0x10000);
  const uint32_t seed = high << 16 | ::random(0x10000);
  randomState = seed != 0 ? seed : 1;
}
