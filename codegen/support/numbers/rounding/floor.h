GBTS_INLINE Double floor(Double x) { return Double::fromBits(wholeBits(x.bits(), ~0u, 0)); }
