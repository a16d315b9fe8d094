inline uint64_t rootBits(uint64_t a) {
  if (Ieee::isZero(a) || a == Ieee::ENDLESS) return a;
  if (a > Ieee::ENDLESS) return Ieee::INVALID;
  const Wide x = Wide::fromBits(a);
  uint64_t unread = x.fraction >> (x.exponent & 1), rest = 0, root = 0;
  for (int32_t count = 0; count < 54; count++) {
    rest = rest << 2 | unread >> 62;
    unread <<= 2;
    root <<= 1;
    if (rest > 2 * root) rest -= 2 * root + 1, root++;
  }
  return Wide{root << 10 | (rest != 0), (x.exponent + 1) >> 1, false}.bits();
}
