GBTS_INLINE int32_t floorToInt(Double x) { return toInt32(floor(x)); }
