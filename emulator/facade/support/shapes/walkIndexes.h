__attribute__((noinline)) static void walkIndexes(const LineWalk& walk, uint8_t* pixels, uint32_t ink) {
  // Counting in half bytes from address 0 frees the register that would hold `pixels`.
  uintptr_t at = 2 * uintptr_t(pixels) + walk.place;
  int owed = walk.error, left = walk.count;
  do {
    paintIndex(reinterpret_cast<uint8_t*>(at >> 1), at & 1, ink);
    at += walk.step;
    if ((owed -= walk.rise) < 0) at += walk.sideStep, owed += walk.length;
  } while (--left != 0);
}
