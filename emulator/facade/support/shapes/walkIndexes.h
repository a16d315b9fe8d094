__attribute__((noinline)) static void walkIndexes(const LineWalk& walk, uint8_t* pixels, uint32_t ink) {
  walk.run(1, [=](int at) { paintIndex(pixels, at, ink); });
}
