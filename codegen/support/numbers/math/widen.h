GBTS_INLINE Wide widen(Double x) { return Wide::fromBits(x.bits()); }
