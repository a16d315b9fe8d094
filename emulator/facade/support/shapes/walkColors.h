__attribute__((noinline, optimize("O2"))) static void walkColors(const LineWalk& walk,
                                                                 uint8_t* pixels, uint32_t color) {
  const int step = 2 * walk.step, sideStep = 2 * walk.sideStep, rise = walk.rise, length = walk.length;
  int at = 2 * walk.place, owed = walk.error;
  const auto next = [&]() __attribute__((always_inline)) {
    *reinterpret_cast<uint16_t*>(pixels + at) = color;
    at += step;
    if ((owed -= rise) < 0) at += sideStep, owed += length;
  };
  if (walk.count & 1) next();
  if (walk.count & 2) next(), next();
  for (int left = walk.count >> 2; left != 0; left--) next(), next(), next(), next();
}
