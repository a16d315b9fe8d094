// The sine of the magnitude of x plus some quarter turns.
GBTS_PURE uint64_t turnedSine(uint64_t bits, uint32_t quarters) {
  if (Ieee::isSpecial(bits)) return Ieee::INVALID;
  const Wide angle = reduceAngle(Double::fromBits(bits), quarters);
  return wideSine(angle, quarters).bits();
}
