__attribute__((noinline)) static void walkColors(const LineWalk& walk, uint8_t* pixels, uint32_t ink) {
  walk.run(2, [=](int at) { *reinterpret_cast<uint16_t*>(pixels + at) = ink; });
}
