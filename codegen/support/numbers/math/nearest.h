GBTS_INLINE Double nearest(const Wide& x) { return Double::fromBits(x.bits()); }
