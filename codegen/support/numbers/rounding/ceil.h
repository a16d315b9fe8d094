GBTS_INLINE Double ceil(Double x) { return Double::fromBits(wholeBits(x.bits(), 0, ~0u)); }
