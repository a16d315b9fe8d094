GBTS_INLINE Double cos(Double x) { return turnedSine(x, 1); }
