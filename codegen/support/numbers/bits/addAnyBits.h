inline uint64_t addAnyBits(uint64_t a, uint64_t b) {
  if (Ieee::isSpecial(a)) return Ieee::isSpecial(b) && a != b ? Ieee::INVALID : a;
  if (Ieee::isSpecial(b)) return b;
  return (Wide::fromBits(a) + Wide::fromBits(b)).bits();
}
