GBTS_INLINE Double sin(Double x) { return turnedSine(x, x.hasMinus() ? 2 : 0); }
