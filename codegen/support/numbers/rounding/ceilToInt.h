GBTS_INLINE int32_t ceilToInt(Double x) { return -uint32_t(floorToInt(-x)); }
