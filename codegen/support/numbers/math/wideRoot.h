// One step of Newton's method from the root of the nearest double. x is not negative.
inline Wide wideRoot(const Wide& x) {
  if (x.isZero()) return x;
  const int32_t half = x.exponent >> 1;
  const Wide guess = widen(sqrt(nearest(x.timesTwoTo(-2 * half)))).timesTwoTo(half);
  return (guess + x / guess).timesTwoTo(-1);
}
