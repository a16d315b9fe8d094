GBTS_INLINE Double fmax(Double a, Double b) { return -fmin(-a, -b); }
