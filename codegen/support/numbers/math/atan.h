GBTS_INLINE Double atan(Double x) { return atan2(x, 1.0); }
