GBTS_INLINE int32_t truncToInt(Double x) { return toInt32(x); }
