// Walks an eighth of a circle, from the axis, which it leaves out, to the diagonal.
struct Octant {
  int near = 0, far, excess;

  __attribute__((always_inline)) explicit Octant(int radius) : far(radius), excess(1 - radius) {}

  // Whether the next point lies a pixel nearer to the centre.
  __attribute__((always_inline)) bool turns() const { return excess >= 0; }

  __attribute__((always_inline)) bool next() {
    if (near >= far) return false;
    if (turns()) excess -= 2 * --far;
    excess += 2 * ++near + 1;
    return true;
  }
};
