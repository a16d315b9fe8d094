// Bresenham's walk over the visible part of a line. Places and steps count pixels.
struct LineWalk {
  int place, count, step, sideStep, error, rise, length;

  template <typename Visit>
  __attribute__((always_inline)) void run(int unit, const Visit& visit) const {
    const int along = step * unit, aside = sideStep * unit, gain = rise, loss = length;
    int at = place * unit, owed = error, left = count;
    do {
      visit(at);
      at += along;
      if ((owed -= gain) < 0) at += aside, owed += loss;
    } while (--left != 0);
  }
};
