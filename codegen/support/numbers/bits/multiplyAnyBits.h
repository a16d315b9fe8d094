inline uint64_t multiplyAnyBits(uint64_t a, uint64_t b) {
  if (!Ieee::isSpecial(a) && !Ieee::isSpecial(b)) {
    return (Wide::fromBits(a) * Wide::fromBits(b)).bits();
  }
  if (Ieee::isZero(a) || Ieee::isZero(b)) return Ieee::INVALID;
  // The bits of NaN include those of infinity.
  const uint64_t special = (Ieee::isSpecial(a) ? a : 0) | (Ieee::isSpecial(b) ? b : 0);
  return ((a ^ b) & Ieee::MINUS) | (special & ~Ieee::MINUS);
}
