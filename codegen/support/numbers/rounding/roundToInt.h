GBTS_INLINE int32_t roundToInt(Double x) { return toInt32(roundHalfUp(x)); }
