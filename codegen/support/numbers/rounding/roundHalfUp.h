GBTS_INLINE Double roundHalfUp(Double x) {
  return Double::fromBits(wholeBits(x.bits(), 0x7fffffff, 0x80000000));
}
