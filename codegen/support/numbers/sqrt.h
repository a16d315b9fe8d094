GBTS_INLINE Double sqrt(Double x) { return Double::fromBits(rootBits(x.bits())); }
