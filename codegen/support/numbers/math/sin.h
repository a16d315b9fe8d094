GBTS_INLINE Double sin(Double x) {
  return Double::fromBits(turnedSine(x.bits(), 2 * x.hasMinus()));
}
