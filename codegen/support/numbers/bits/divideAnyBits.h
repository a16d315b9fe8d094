inline uint64_t divideAnyBits(uint64_t a, uint64_t b) {
  const uint64_t minus = (a ^ b) & Ieee::MINUS;
  if (Ieee::isSpecial(a)) return Ieee::isSpecial(b) ? Ieee::INVALID : a ^ (b & Ieee::MINUS);
  if (Ieee::isSpecial(b)) return Ieee::isInvalid(b) ? b : minus;
  if (Ieee::isZero(b)) return Ieee::isZero(a) ? Ieee::INVALID : minus | Ieee::ENDLESS;
  if (Ieee::isZero(a)) return minus;
  return (Wide::fromBits(a) / Wide::fromBits(b)).bits();
}
