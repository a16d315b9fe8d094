GBTS_INLINE Double trunc(Double x) { return Double::fromBits(wholeBits(x.bits(), ~0u, ~0u)); }
