GBTS_INLINE int64_t truncToInt64(Double x) { return truncatedBits(x.bits()); }
