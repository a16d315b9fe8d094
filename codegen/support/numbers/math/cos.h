GBTS_INLINE Double cos(Double x) { return Double::fromBits(turnedSine(x.bits(), 1)); }
