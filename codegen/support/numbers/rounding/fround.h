GBTS_INLINE Double fround(Double x) { return Float(x); }
