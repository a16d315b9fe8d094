// One axis of a scaled image: its pixel i shows pixel floor(i * source / size), with no division
// after the first. A negative size mirrors it.
struct Stretch {
  int at, rest, step, fraction, size, direction;

  Stretch(int source, int signedSize, uint32_t skipped)
      : size(abs(signedSize)), direction(signedSize < 0 ? -1 : 1) {
    step = uint32_t(source) / size, fraction = source - step * size, step *= direction;
    at = skipped * source / size, rest = size - 1 - (skipped * source - at * size);
    if (signedSize < 0) at = source - 1 - at;
  }

  __attribute__((always_inline)) void next() {
    at += step;
    if ((rest -= fraction) < 0) rest += size, at += direction;
  }

  template <typename Visit>
  __attribute__((noinline)) void run(int place, int count, Visit visit) const {
    Stretch walk = *this;
    for (const int end = place + count; place != end; place++, walk.next()) visit(place, walk.at);
  }
};
