// The rows that an image covers. It is copied in strips of a fixed width, each from top to bottom,
// so that a row needs no loop of its own. A `Unit` copies one pixel or two, and says how far the
// next unit lies in the framebuffer (TO) and in the image (FROM, negative when mirrored).
struct Block {
  int rows, toStride, fromStride;
  uint32_t key;

  template <typename Unit, int COUNT>
  __attribute__((noinline)) void strip(uint8_t* to, const uint8_t* from) const {
    // The processor's offsets cannot be negative, so a mirrored strip counts from its far end.
    const int back = Unit::FROM < 0 ? (COUNT - 1) * -Unit::FROM : 0;
    const Unit unit(key);
    const int toStep = toStride, fromStep = fromStride;
    const uint8_t* const last = to + (rows - 1) * toStep;
    for (from -= back;; to += toStep, from += fromStep) {
      Repeat<COUNT>::units(unit, to, from + back);
      if (to == last) return;
    }
  }

  template <typename Unit>
  __attribute__((always_inline)) void strips(uint8_t* to, const uint8_t* from, uint32_t count) const {
    const int MOST = Unit::MOST;
    for (; count >= MOST; count -= MOST, to += MOST * Unit::TO, from += MOST * Unit::FROM) {
      strip<Unit, MOST>(to, from);
    }
    if (count == 0) return;
    if (MOST > 4 && (count & 4)) strip<Unit, 4>(to, from), to += 4 * Unit::TO, from += 4 * Unit::FROM;
    if (count & 2) strip<Unit, 2>(to, from), to += 2 * Unit::TO, from += 2 * Unit::FROM;
    if (count & 1) strip<Unit, 1>(to, from);
  }
};
