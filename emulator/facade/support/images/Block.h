// The visible part of an image. It is copied in strips of a fixed width, each from top to bottom,
// so that a row needs no loop of its own. A `Unit` copies one pixel or two, and says how far the
// next unit lies in the framebuffer (TO) and in the image (FROM, negative when mirrored), and how
// many make the widest strip (MOST).
struct Block {
  // No pixel has this value.
  static const uint32_t NO_KEY = ~0u;

  int rows, toStride, fromStride;
  uint32_t key;  // The transparent colour or index.
  int column;    // Of the image, for the leftmost pixel.

  template <typename Unit, int COUNT>
  __attribute__((noinline)) void strip(uint8_t* to, const uint8_t* from) const {
    // The processor's offsets cannot be negative, so a mirrored strip counts from its far end.
    const int back = Unit::FROM < 0 ? (COUNT - 1) * -Unit::FROM : 0;
    const Unit unit = {key};
    const int toStep = toStride, fromStep = fromStride;
    const uint8_t* const end = to + rows * toStep;
    from -= back;
    do {
      Repeat<COUNT>::units(unit, to, from + back);
      from += fromStep;
    } while ((to += toStep) != end);
  }

  template <typename Unit>
  __attribute__((always_inline)) void strips(uint8_t* to, const uint8_t* from, uint32_t count) const {
    while (count >= Unit::MOST) {
      strip<Unit, Unit::MOST>(to, from);
      if ((count -= Unit::MOST) == 0) return;
      to += Unit::MOST * Unit::TO, from += Unit::MOST * Unit::FROM;
    }
    if (Unit::MOST > 4 && (count & 4)) {
      strip<Unit, 4>(to, from), to += 4 * Unit::TO, from += 4 * Unit::FROM;
    }
    if (count & 2) strip<Unit, 2>(to, from), to += 2 * Unit::TO, from += 2 * Unit::FROM;
    if (count & 1) strip<Unit, 1>(to, from);
  }
};
